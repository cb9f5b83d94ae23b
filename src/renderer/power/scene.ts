import { effect, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../common/input-error.ts';
import type { Cancel, Frame, Loop } from '../../loop/index.ts';
import { Runner } from '../live/runner.ts';
import { live, runKey } from '../live/state.ts';
import type { Stage } from '../stage/stage.ts';
import { notify } from '../ui/notices.ts';
import { appHost } from './app-host.ts';
import { holdDisplayAwake, powerDecision } from './policy.ts';

/** A cap in place of both the user's and the policy's, or a stopped loop. */
export type Override = number | 'idle';

/** The Live screen's scene and loop, playing by itself and with no injected load. */
export class PowerScene {
  readonly override = signal<Override | undefined>(undefined);
  readonly paused = signal(false);
  /** Hears each frame while it is set. */
  onFrame: ((frame: Readonly<Frame>) => void) | undefined;
  /** The same for each update, be it on this thread or on a worker. */
  onUpdate: ((tookMs: number) => void) | undefined;
  #runner: Runner | undefined;
  #stopFollowing: Cancel | undefined;
  #disposed = false;

  get loop(): Pick<Loop, 'frame' | 'rates' | 'targetFps'> | undefined {
    return this.#runner?.loop;
  }

  async start(stage: Stage): Promise<void> {
    const { scene: sceneId, bodies, model } = live.peek();
    const runner = await Runner.create({
      ...{ stage, sceneId, bodies, model },
      host: appHost(() => live.peek().pacer === 'main'),
      onError: report,
      onWork: (kind, startMs, endMs) => {
        if (kind === 'update') this.onUpdate?.(endMs - startMs);
      },
      onFrame: (frame) => {
        this.onFrame?.(frame);
        // Nobody plays here, so the `event` model has to be kept awake.
        this.#runner?.loop.requestFrame();
      },
    });
    this.#runner = runner;
    if (this.#disposed) runner.dispose();
    else this.#stopFollowing = effect(() => this.#configure(runner));
  }

  dispose(): void {
    this.#disposed = true;
    this.#stopFollowing?.();
    this.#runner?.dispose();
  }

  #configure(runner: Runner): Cancel | undefined {
    const [chosen, policy, override] = [live.value, powerDecision.value, this.override.value];
    const { loop } = runner;
    if (override === 'idle' || (!override && this.paused.value)) {
      loop.stop();
      return undefined;
    }

    runner.configure(chosen, policy, override ? { maxFps: override, capMode: 'exact' } : {});
    loop.start();
    return holdDisplayAwake();
  }
}

/** The scene, once it is running on `stage`. */
export function useScene(stage: Stage | undefined): PowerScene | undefined {
  const [running, setRunning] = useState<PowerScene>();
  useEffect(() => {
    if (!stage) return;
    const scene = new PowerScene();
    scene.start(stage).then(() => setRunning(scene), report);
    return () => scene.dispose();
  }, [stage, runKey.value]);
  return running;
}

function report(error: unknown): void {
  notify(`The scene has stopped: ${messageOf(error)}`, 'error');
}

import { computed, effect } from '@preact/signals';
import type { Cancel, Frame } from '../../loop/index.ts';
import type { SceneInput } from '../../scenes/index.ts';
import { appHost } from '../power/app-host.ts';
import { hidden } from '../power/machine.ts';
import { holdDisplayAwake, powerDecision } from '../power/policy.ts';
import type { Stage } from '../stage/stage.ts';
import { Monitor } from './monitor.ts';
import { PlayerInput } from './player-input.ts';
import type { RunLabel } from './recording/frame-log.ts';
import { recordFrame } from './recording/recorder.ts';
import { Runner } from './runner.ts';
import { addedLoad, live, load, paused, pc } from './state.ts';

/** After input, the `event` model animates for long enough to land a jump. */
const AWAKE_MS = 1000;
/** A paused loop goes on drawing for this long after a change. */
const SETTLE_MS = 500;

const wakeEveryS = computed(() => (live.value.model === 'event' ? live.value.wakeEveryS : null));

/** All that shapes frame times, for a recording to note. */
const label = computed((): RunLabel => {
  const { scene, model, pacer, maxFps } = live.value;
  const { updateMs, renderMs, hitchMs } = load.value;
  const capFps = Math.min(maxFps ?? Infinity, powerDecision.value.maxFps);
  const added = updateMs + renderMs + hitchMs > 0 ? 'added' : 'none';
  const cap = capFps < Infinity ? `${capFps} FPS` : 'none';
  return { scene, model, pacer, cap, pc: pc.value?.name ?? 'none', load: added };
});

/** One run on the Live screen: it keeps a runner in line with the controls and the power policy. */
export class LiveSession {
  readonly #monitor = new Monitor();
  readonly #input = new PlayerInput((event, timeMs) => this.#send(event, timeMs));
  readonly #cleanups: Cancel[] = [];
  #runner: Runner | undefined;
  #awakeUntilMs = 0;
  /** Whether the wait for the next frame is a rest or out of sight, and so is no frame time. */
  #isResting = true;
  /** The tick that the last single step leads to. A worker's comes later. */
  #steppedTo = 0;
  #settleTimer: number | undefined;
  #ended = false;

  constructor(stage: Stage, onError: (error: unknown) => void) {
    const { scene: sceneId, bodies, model } = live.peek();
    const fail = (error: unknown): void => {
      if (!this.#ended) onError(error);
      this.dispose();
    };
    Runner.create({
      ...{ stage, sceneId, bodies, model },
      host: appHost(() => live.peek().pacer === 'main'),
      onError: fail,
      onFrame: (frame) => this.#onFrame(frame),
      onWork: (kind, startMs, endMs) => {
        if (!paused.peek()) this.#monitor.history.addSpan(kind, startMs, endMs);
      },
    })
      .then((runner) => this.#adopt(runner))
      .catch(fail);
  }

  /** Keeps the `event` model animating for a moment. */
  wake(): void {
    this.#awakeUntilMs = performance.now() + AWAKE_MS;
    this.#runner?.loop.requestFrame();
  }

  step(): void {
    paused.value = true;
    const loop = this.#runner?.loop;
    if (!loop) return;
    this.#steppedTo = Math.max(this.#steppedTo, loop.totals.ticks) + 1;
    loop.step();
    this.#keepRunning();
  }

  freeze(ms: number): void {
    this.#runner?.stall(ms);
  }

  dispose(): void {
    if (this.#ended) return;
    this.#ended = true;
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    clearTimeout(this.#settleTimer);
    this.#input.dispose();
    this.#monitor.dispose();
    this.#runner?.dispose();
    this.#runner = undefined;
  }

  #adopt(runner: Runner): void {
    if (this.#ended) {
      runner.dispose();
      return;
    }
    this.#runner = runner;
    this.#monitor.watch(runner);
    this.#cleanups.push(
      effect(() => runner.setAddedLoad(addedLoad.value)),
      effect(() => this.#configure(runner)),
      effect(() => (paused.value ? undefined : holdDisplayAwake())),
      effect(() => {
        if (wakeEveryS.value === null) return undefined;
        const timer = setInterval(() => runner.loop.requestFrame(), 1000 * wakeEveryS.value);
        return () => clearInterval(timer);
      }),
    );
  }

  #configure(runner: Runner): void {
    runner.configure(live.value, powerDecision.value, { paused: paused.value });
    this.#keepRunning();
  }

  /** A paused picture does not change, so the loop is stopped soon after it has been drawn. */
  #keepRunning(): void {
    const runner = this.#runner;
    clearTimeout(this.#settleTimer);
    runner?.loop.start();
    if (!runner || !paused.peek()) return;
    this.#settleTimer = window.setTimeout(() => {
      const { frame, totals } = runner.loop;
      if (frame.count > 0 && runner.snapshot && totals.ticks >= this.#steppedTo) runner.loop.stop();
      else this.#keepRunning();
    }, SETTLE_MS);
  }

  #send(event: SceneInput, timeMs: number): void {
    this.#runner?.loop.send(event, timeMs);
    this.#monitor.history.addSpan('input', timeMs, timeMs);
    this.wake();
  }

  #onFrame(frame: Readonly<Frame>): void {
    const afterRest = this.#isResting || hidden.peek();
    this.#monitor.onFrame(frame, afterRest);
    if (!afterRest && !paused.peek()) recordFrame(frame.rawDeltaMs, label.peek());
    const isAwake = this.#input.holding || frame.timeMs < this.#awakeUntilMs;
    if (isAwake) this.#runner?.loop.requestFrame();
    this.#isResting = hidden.peek() || (live.peek().model === 'event' && !isAwake);
  }
}

import { computed, effect } from '@preact/signals';
import type { Cancel, Frame } from '../../loop/index.ts';
import type { SceneInput } from '../../scenes/index.ts';
import { appHost } from '../power/app-host.ts';
import { holdDisplayAwake, powerDecision } from '../power/policy.ts';
import type { Stage } from '../stage/stage.ts';
import { Monitor } from './monitor.ts';
import { PlayerInput } from './player-input.ts';
import { recordFrame } from './recorder.ts';
import { Runner } from './runner.ts';
import { burden, live, paused } from './state.ts';

/** After input, the `event` model animates for long enough to land a jump. */
const AWAKE_MS = 1000;
/** A paused loop goes on drawing for this long after a change. */
const SETTLE_MS = 500;

const wakeEveryS = computed(() => (live.value.model === 'event' ? live.value.wakeEveryS : null));

/** One run on the Live screen: it keeps a runner in line with the controls and the power policy. */
export class Session {
  readonly #monitor = new Monitor();
  readonly #input = new PlayerInput((event, timeMs) => this.#send(event, timeMs));
  readonly #cleanups: Cancel[] = [];
  #runner: Runner | undefined;
  #awakeUntilMs = 0;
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
      onActivity: (activity, startMs, endMs) => {
        if (!paused.peek()) this.#monitor.history.addSpan(activity, startMs, endMs);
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
      effect(() => runner.setBurden(burden.value)),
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
    this.#monitor.onFrame(frame);
    if (!paused.peek() && frame.count > 1) recordFrame(frame.rawDeltaMs);
    if (this.#input.holding || frame.timeMs < this.#awakeUntilMs) this.#runner?.loop.requestFrame();
  }
}

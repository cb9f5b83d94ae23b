import { effect, signal } from '@preact/signals';
import { type Experiment, setupOf } from '../../lab/experiment.ts';
import { Replay } from '../../lab/replay.ts';
import type { Timeline } from '../../lab/timeline.ts';
import { type Cancel, createLoop, type Loop } from '../../loop/index.ts';
import { MODEL_COLORS } from '../../model-colors.ts';
import { appHost } from '../power/app-host.ts';
import { powerDecision } from '../power/policy.ts';
import type { Stage } from '../stage/stage.ts';

/** The most of a frame that may go on stepping scenes. A long seek takes several frames. */
const WORK_MS = 30;
/** The slider and its text follow in steps of this, so that they cost next to nothing. */
const POSITION_GRAIN_MS = 100;

export const playing = signal(!matchMedia('(prefers-reduced-motion: reduce)').matches);
export const playbackRate = signal(1);
/** Write to it to seek. */
export const positionMs = signal(0);
/** True while the picture has yet to catch up with the position. */
export const seeking = signal(false);

export function lengthMs(timelines: readonly Timeline[] | undefined): number {
  return Math.max(0, ...(timelines ?? []).map((timeline) => timeline.durationMs));
}

/** Shows simulated runs on the stage. It is an `event` loop, so it costs nothing while paused. */
export class Playback {
  readonly #stage: Stage;
  readonly #replays: Replay[];
  readonly #lengthMs: number;
  readonly #loop: Loop;
  readonly #cleanups: Cancel[];
  #timeMs = 0;
  #caughtUp = false;

  constructor(
    stage: Stage,
    experiment: Experiment,
    timelines: readonly Timeline[],
    onError: (error: unknown) => void,
  ) {
    const setups = experiment.lanes.map((lane) => setupOf(experiment, lane));
    const colors = setups.map(({ loop }) => MODEL_COLORS[loop.model].dark);
    this.#stage = stage;
    this.#replays = setups.map((setup, index) => new Replay(setup, timelines[index] as Timeline));
    this.#lengthMs = lengthMs(timelines);
    this.#loop = createLoop({
      model: 'event',
      host: appHost(() => false),
      update: (dt) => this.#advance(1000 * dt),
      render: () => this.#draw(),
      onError,
    });
    this.#cleanups = [
      positionMs.subscribe((wantedMs) => this.#seek(wantedMs)),
      playing.subscribe(() => this.#loop.requestFrame()),
      effect(() => this.#loop.configure({ maxFps: powerDecision.value.maxFps })),
    ];
    stage.show(experiment.scene, colors).catch(onError);
    this.#loop.start();
  }

  dispose(): void {
    this.#loop.stop();
    for (const cleanup of this.#cleanups) cleanup();
    for (const replay of this.#replays) replay.dispose();
  }

  #seek(wantedMs: number): void {
    if (wantedMs !== this.#position()) this.#timeMs = Math.min(wantedMs, this.#lengthMs);
    this.#loop.requestFrame();
  }

  /** Time waits for the picture, so a scene too heavy to keep up plays slowly and misses nothing. */
  #advance(deltaMs: number): void {
    if (!playing.peek() || !this.#caughtUp) return;
    this.#timeMs = Math.min(this.#timeMs + deltaMs * playbackRate.peek(), this.#lengthMs);
    positionMs.value = this.#position();
    if (this.#timeMs === this.#lengthMs) playing.value = false;
  }

  #draw(): void {
    const deadlineMs = performance.now() + WORK_MS;
    const hasTime = (): boolean => performance.now() < deadlineMs;
    const pictures = this.#replays.flatMap((replay) => replay.shownAt(this.#timeMs, hasTime) ?? []);
    const ready = pictures.length === this.#replays.length;
    // One late frame is not worth a word.
    seeking.value = !ready && !this.#caughtUp;
    this.#caughtUp = ready;
    if (ready) this.#stage.draw(pictures);
    if (!ready || playing.peek()) this.#loop.requestFrame();
  }

  #position(): number {
    if (this.#timeMs === this.#lengthMs) return this.#timeMs;
    return Math.floor(this.#timeMs / POSITION_GRAIN_MS) * POSITION_GRAIN_MS;
  }
}

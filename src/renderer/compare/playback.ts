import { effect, signal } from '@preact/signals';
import { MODEL_COLORS } from '../../common/model-colors.ts';
import { type Experiment, setupOf } from '../../lab/experiment.ts';
import { LaneReplay } from '../../lab/replay.ts';
import type { Timeline } from '../../lab/timeline.ts';
import { type Cancel, createLoop, type Loop } from '../../loop/index.ts';
import { appHost } from '../power/app-host.ts';
import { powerDecision } from '../power/policy.ts';
import type { Stage } from '../stage/stage.ts';

/** The most of a frame that may go on stepping scenes. A long seek takes several frames. */
const WORK_MS = 30;
/** A shorter wait for the picture is not worth a word. */
const QUIET_SEEK_MS = 200;
/** The slider and its text follow in steps of this, so that they cost next to nothing. */
const POSITION_GRAIN_MS = 100;

const AUTOPLAY = !matchMedia('(prefers-reduced-motion: reduce)').matches;

export const playing = signal(AUTOPLAY);
export const playbackRate = signal(1);
/** Write to it to seek. */
export const positionMs = signal(0);
/** True while the picture has yet to catch up with the position. */
export const seeking = signal(false);

export function lengthMs(timelines: readonly Timeline[] | undefined): number {
  return Math.max(0, ...(timelines ?? []).map((timeline) => timeline.durationMs));
}

let last: { scene: string; timelines: readonly Timeline[] } | undefined;

/** A changed lane is shown at the same moment. A new scene, or a run played out, starts again. */
function cue(scene: string, timelines: readonly Timeline[]): void {
  if (last && last.timelines !== timelines) {
    const playedOut = positionMs.peek() >= Math.min(lengthMs(last.timelines), lengthMs(timelines));
    if (playedOut || scene !== last.scene) {
      positionMs.value = 0;
      playing.value = playing.peek() || AUTOPLAY;
    }
  }
  last = { scene, timelines };
}

/** Shows simulated runs on the stage. It is an `event` loop, so it costs nothing while paused. */
export class LanePlayback {
  readonly #stage: Stage;
  readonly #replay: LaneReplay;
  readonly #lengthMs: number;
  readonly #loop: Loop;
  readonly #cleanups: Cancel[];
  #timeMs = 0;
  #caughtUp = false;
  #lastReadyMs = performance.now();

  constructor(
    stage: Stage,
    experiment: Experiment,
    timelines: readonly Timeline[],
    onError: (error: unknown) => void,
  ) {
    const setups = experiment.lanes.map((lane) => setupOf(experiment, lane));
    const colors = setups.map(({ loop }) => MODEL_COLORS[loop.model].dark);
    cue(experiment.scene, timelines);
    this.#stage = stage;
    this.#replay = new LaneReplay(
      setups.map((setup, index) => ({ setup, timeline: timelines[index] as Timeline })),
    );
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
    this.#replay.dispose();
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
    const pictures = this.#replay.shownAt(this.#timeMs, hasTime);
    const ready = pictures !== undefined;
    if (ready || this.#caughtUp) this.#lastReadyMs = performance.now();
    seeking.value = performance.now() - this.#lastReadyMs > QUIET_SEEK_MS;
    this.#caughtUp = ready;
    if (ready) this.#stage.draw(pictures);
    if (!ready || playing.peek()) this.#loop.requestFrame();
  }

  #position(): number {
    if (this.#timeMs === this.#lengthMs) return this.#timeMs;
    return Math.floor(this.#timeMs / POSITION_GRAIN_MS) * POSITION_GRAIN_MS;
  }
}

import type { Blend } from '../loop/index.ts';
import type { Simulation, Snapshot } from '../scenes/index.ts';
import { createWorld, referenceStepS } from './outcome.ts';
import type { Setup } from './setup.ts';
import { at, drawnMs, frameShownAt, type Timeline } from './timeline.ts';

/** What a lane had on its screen. */
export interface Shown {
  previous: Snapshot;
  current: Snapshot;
  alpha: number;
  blend: Blend;
  /** The reference, at the game time that the frame would have drawn had it kept to the clock. */
  ghost: Snapshot;
}

/** Extrapolation can take the drawn time back by a step, which is not worth starting again for. */
const GHOST_SLACK_TICKS = 2;

/** Plays a run again from its steps, to show any moment of it without having stored them all. */
export class Replay {
  readonly #setup: Setup;
  readonly #timeline: Timeline;
  readonly #world: Rewindable;
  readonly #ghost: Rewindable;

  constructor(setup: Setup, timeline: Timeline) {
    const stepS = referenceStepS(setup);
    this.#setup = setup;
    this.#timeline = timeline;
    this.#world = new Rewindable(setup, (tick) => at(timeline.ticks.stepS, tick));
    this.#ghost = new Rewindable(setup, () => stepS);
  }

  /** Works toward the moment for as long as `hasTime` allows. Ask again until it gives something. */
  shownAt(timeMs: number, hasTime: () => boolean): Shown | undefined {
    const { frames } = this.#timeline;
    const frame = frameShownAt(this.#timeline, timeMs);
    const ghost = this.#ghost.after(this.#ghostTick(frame), hasTime);
    const previous = this.#world.after(frames.fromTick[frame] ?? 0, hasTime);
    const current = previous && this.#world.after(frames.toTick[frame] ?? 0, hasTime);
    const { blend } = this.#setup.loop;
    return current && ghost && { previous, current, alpha: frames.alpha[frame] ?? 1, blend, ghost };
  }

  dispose(): void {
    this.#world.dispose();
    this.#ghost.dispose();
  }

  #ghostTick(frame: number): number {
    if (frame < 0) return 0;
    const timeline = this.#timeline;
    const drawn = drawnMs(timeline, frame, this.#setup.loop.blend);
    const dueS = (drawn + at(timeline.frames.droppedMs, frame)) / 1000;
    const tick = Math.max(0, Math.round(dueS / referenceStepS(this.#setup)));
    const back = this.#ghost.tick - tick;
    return back > 0 && back <= GHOST_SLACK_TICKS ? this.#ghost.tick : tick;
  }
}

/** A world that can be asked for any tick. It goes back by starting again. */
class Rewindable {
  tick = 0;
  readonly #setup: Setup;
  readonly #stepS: (tick: number) => number;
  /** The last two that were asked for, since a frame draws between two. */
  #kept: { tick: number; snapshot: Snapshot }[] = [];
  /** Absent while it is being made. */
  #world: Simulation | undefined;
  #failure: unknown;
  #disposed = false;

  constructor(setup: Setup, stepS: (tick: number) => number) {
    this.#setup = setup;
    this.#stepS = stepS;
    this.#startAgain();
  }

  after(tick: number, hasTime: () => boolean): Snapshot | undefined {
    if (this.#failure) throw this.#failure;
    const kept = this.#kept.find((candidate) => candidate.tick === tick);
    if (kept) return kept.snapshot;
    if (tick < this.tick) this.#startAgain();
    const world = this.#world;
    if (!world) return undefined;
    while (this.tick < tick && hasTime()) world.update(this.#stepS(this.tick++));
    if (this.tick < tick) return undefined;
    const snapshot = world.snapshot();
    this.#kept = [...this.#kept.slice(-1), { tick, snapshot }];
    return snapshot;
  }

  dispose(): void {
    this.#disposed = true;
    this.#world?.dispose();
    this.#world = undefined;
  }

  #startAgain(): void {
    this.#world?.dispose();
    this.#world = undefined;
    this.#kept = [];
    this.tick = 0;
    createWorld(this.#setup).then(
      (world) => {
        this.#world = world;
        if (this.#disposed) this.dispose();
      },
      (error: unknown) => {
        this.#failure = error;
      },
    );
  }
}

import type { Blend } from '../loop/index.ts';
import type { Snapshot } from '../scenes/index.ts';
import { type RunSetup, referenceStepS } from './setup.ts';
import type { SimulatedRun } from './simulate.ts';
import { SnapshotCache } from './snapshot-cache.ts';
import { at, drawnMs, frameShownAt } from './timeline.ts';

/** What a lane had on its screen. */
export interface ReplayedPicture {
  previous: Snapshot;
  current: Snapshot;
  alpha: number;
  blend: Blend;
  /** The reference, at the game time that the frame would have drawn had it kept to the clock. */
  ghost: Snapshot;
}

type FinishedRun = Pick<SimulatedRun, 'setup' | 'timeline'>;

interface ReplayedLane extends FinishedRun {
  snapshots: SnapshotCache;
  reference: SnapshotCache;
  /** What has been found so far of the frame last asked for. */
  found?: Partial<ReplayedPicture> & { frame: number };
}

/** Plays runs of one scene again from their steps, to show any moment of them side by side. */
export class LaneReplay {
  readonly #tracks: ReplayedLane[];
  /** By step. Ghosts share these, and so do the runs that take the reference's steps. */
  readonly #references = new Map<number, SnapshotCache>();

  constructor(runs: readonly FinishedRun[]) {
    this.#tracks = runs.map(({ setup, timeline }) => {
      const { stepS } = timeline.ticks;
      const reference = this.#referenceFor(setup);
      const constant = stepS.every((dtS) => dtS === referenceStepS(setup));
      const snapshots = constant ? reference : new SnapshotCache(setup, (tick) => at(stepS, tick));
      return { setup, timeline, snapshots, reference };
    });
  }

  /** Works toward the moment for as long as `hasTime` allows. Ask again until it gives something. */
  shownAt(timeMs: number, hasTime: () => boolean): ReplayedPicture[] | undefined {
    const shown = this.#tracks.flatMap((track) => shownOn(track, timeMs, hasTime) ?? []);
    return shown.length === this.#tracks.length ? shown : undefined;
  }

  dispose(): void {
    for (const { snapshots, reference } of this.#tracks) {
      snapshots.dispose();
      reference.dispose();
    }
  }

  #referenceFor(setup: RunSetup): SnapshotCache {
    const stepS = referenceStepS(setup);
    const snapshots = this.#references.get(stepS) ?? new SnapshotCache(setup, () => stepS);
    this.#references.set(stepS, snapshots);
    return snapshots;
  }
}

function shownOn(
  track: ReplayedLane,
  timeMs: number,
  hasTime: () => boolean,
): ReplayedPicture | undefined {
  const { setup, timeline, snapshots, reference } = track;
  const { fromTick, toTick, alpha } = timeline.frames;
  const frame = frameShownAt(timeline, timeMs);
  if (track.found?.frame !== frame) track.found = { frame };
  const { found } = track;
  found.previous ??= snapshots.after(fromTick[frame] ?? 0, hasTime);
  found.current ??= found.previous && snapshots.after(toTick[frame] ?? 0, hasTime);
  found.ghost ??= reference.after(ghostTick(track, frame), hasTime);
  const { previous, current, ghost } = found;
  if (!previous || !current || !ghost) return undefined;
  return { previous, current, ghost, alpha: alpha[frame] ?? 1, blend: setup.loop.blend };
}

function ghostTick({ setup, timeline }: FinishedRun, frame: number): number {
  if (frame < 0) return 0;
  const dueMs = drawnMs(timeline, frame, setup.loop.blend) + at(timeline.frames.droppedMs, frame);
  return Math.max(0, Math.round(dueMs / 1000 / referenceStepS(setup)));
}

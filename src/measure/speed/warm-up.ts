import { median } from '../../common/statistics.ts';
import { WARM_UP } from '../thresholds.ts';
import { comparer, type DrawnRun, type Subject, subjectsOf } from './subjects.ts';

// Phaser holds its step to 1/60 s for its first 120 frames, which at 30 Hz is half speed for four
// seconds. Within a round that is over by then, nothing tells it from a game that does so for ever.
// But the hold counts frames, so a burst of very short ones gets it over with.

/** Phaser also averages its last ten steps. */
export const SETTLING_FRAMES = 11;

/** A run at `hz` whose display starts at `leadInHz`, and that counts from `fromMs` on. */
export interface WarmUpTrial {
  hz: number;
  leadInHz: number;
  leadInMs: number;
  fromMs: number;
}

/** The run that would show whether a game that starts slowly at its lowest rate stays so. */
export function warmUpTrial(base: DrawnRun, rates: DrawnRun[]): WarmUpTrial | undefined {
  const [slowest] = rates;
  const kinds = new Set(slowStarters(base, rates).map(({ track }) => track.kind));
  // Tracks are in the order of birth, and an engine that has drawn something has started.
  const first = base.tracks.find(({ kind }) => kinds.has(kind));
  return slowest && first && warmedUpFrom(first.bornMs, slowest.hz);
}

/** For an engine that has started by `startMs`. */
export function warmedUpFrom(startMs: number, hz: number): WarmUpTrial {
  const leadInMs = Math.ceil(startMs + (1000 * WARM_UP.burstFrames) / WARM_UP.burstHz);
  return {
    hz,
    leadInHz: WARM_UP.burstHz,
    leadInMs,
    fromMs: leadInMs + (1000 * SETTLING_FRAMES) / hz,
  };
}

/** Whether `settled`, the run of the trial, is rid of the slow start and should stand for its rate. */
export function hasWarmedUp(base: DrawnRun, rates: DrawnRun[], settled: DrawnRun): boolean {
  const compare = comparer(base, settled);
  const paces = slowStarters(base, rates).flatMap((subject) => compare(subject)?.pace ?? []);
  // What is over even before the trial counts is too short to be held against the game.
  return paces.length === 0 || median(paces) > 1 - WARM_UP.tolerance;
}

/** What sets off as slowly as a held step would have it at the lowest rate, and at no other. */
function slowStarters(base: DrawnRun, [slowest, ...others]: DrawnRun[]): Subject[] {
  if (!slowest || slowest.hz >= WARM_UP.heldStepHz) return [];
  const compareSlowest = comparer(base, slowest);
  const comparers = others.map((run) => comparer(base, run));
  const isNear = (speed: number, to: number): boolean =>
    Math.abs(speed / to - 1) < WARM_UP.tolerance;
  const subjects = subjectsOf(base).filter(({ isSprayed }) => !isSprayed);
  const slow = subjects.filter(
    (subject) =>
      isNear(compareSlowest(subject)?.opening ?? 1, slowest.hz / WARM_UP.heldStepHz) &&
      comparers.every((compare) => isNear(compare(subject)?.pace ?? 1, 1)),
  );
  return slow.length >= WARM_UP.leastShare * subjects.length ? slow : [];
}

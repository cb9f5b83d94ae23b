import { labelOf, placeKey } from '../../../measure/code/code.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Track } from '../../../measure/instruments/drawn/track.ts';
import type { Change } from '../../../measure/instruments/state/change.ts';
import { BASE_HZ, OTHER_RATES_HZ } from '../../../measure/rates.ts';
import type { Runs } from '../../../measure/runs.ts';
import { comparer, nameOf, type Run, subjectsOf, toRun } from '../../../measure/speed/subjects.ts';
import { hasWarmedUp, warmUpTrial } from '../../../measure/speed/warm-up.ts';
import type { Assessment } from '../../../measure/speed/weigh.ts';
import { type Drawing, judge } from './judge.ts';

/** Runs at one rate repeat each other exactly, so this much is a change. */
const CHANGED = 0.03;
const SETTLED =
  'At 30 Hz the game is slow only while it starts, as Phaser games are. The figures for 30 Hz come from a run that had got that over with.';

/** What every judging of one game's drawing starts from. */
export interface Reference {
  base: Recording;
  control: Recording;
}

export function movesIn(evidence: Evidence, recording: Recording): boolean {
  return subjectsOf(runOf(evidence, recording, BASE_HZ)).length > 0;
}

/** Compares what the game draws at each rate, with `repairs` made, by the runs that there are. */
export function auditDrawing(
  runs: Runs,
  { base, control }: Reference,
  repairs: Change[] = [],
): Drawing & { notes: string[] } {
  const { evidence } = runs;
  const usable = (recording: Recording | undefined, hz: number, fromMs?: number): Run[] =>
    recording && !recording.stopped ? [runOf(evidence, recording, hz, fromMs)] : [];
  // The longest first, so that no core is left waiting for it at the end.
  const rates = OTHER_RATES_HZ.toReversed()
    .flatMap((hz) => usable(runs.at(hz, repairs), hz))
    .reverse();
  const [hitches] = repairs.length > 0 ? [] : usable(runs.withHitches(), BASE_HZ);
  const all = {
    base: runOf(evidence, base, BASE_HZ),
    control: runOf(evidence, control, BASE_HZ),
    hitches,
    rates,
    foreignClocks: base.diagnostics.foreignClocks,
    siteOf: (track: Track): string => siteOf(evidence, track),
  };
  const notes = [...new Set(base.drawn.flatMap(({ remarks = [] }) => remarks))];
  const plain = { ...judge(all), notes };

  // A game that is slow at 30 Hz gets a second chance, in case it is slow only while it starts.
  const trial = warmUpTrial(all.base, rates);
  const [settled] = trial ? usable(runs.afterWarmUp(trial, repairs), trial.hz, trial.fromMs) : [];
  if (!settled || !hasWarmedUp(all.base, rates, settled)) return plain;
  return { ...judge({ ...all, rates: rates.with(0, settled) }), notes: [...notes, SETTLED] };
}

/** Returns a test of whether a faulty thing moved otherwise in `trial`, another run at 60 Hz. */
export function changedIn(
  evidence: Evidence,
  base: Recording,
  trial: Recording,
): (fault: Assessment) => boolean {
  const compare = comparer(runOf(evidence, base, BASE_HZ), runOf(evidence, trial, BASE_HZ));
  return (fault) => {
    const { pace = 1, distance = 1, typical = 1, reach = 1 } = compare(fault) ?? {};
    return [pace, distance, typical, reach].some((ratio) => Math.abs(ratio - 1) > CHANGED);
  };
}

const known = new WeakMap<Recording, Run>();

function runOf(evidence: Evidence, recording: Recording, hz: number, fromMs: number = 0): Run {
  const isWanted = (track: Track): boolean =>
    !evidence.ignore.some((text) => `${nameOf(track)} ${siteOf(evidence, track)}`.includes(text));
  const run =
    known.get(recording) ??
    toRun(
      hz,
      recording.drawn.flatMap(({ tracks }) => tracks),
      isWanted,
      fromMs,
    );
  known.set(recording, run);
  return run;
}

/** The game's own line that drew a thing and the one that called it, which a helper may need. */
function siteOf({ code }: Evidence, { stack }: Track): string {
  const sources = stack.flatMap((place) => code.places[placeKey(place)] ?? []);
  const own = sources.filter(({ isEngine }) => !isEngine);
  return [...new Set(own.slice(0, 2).map(labelOf))].join(' via ');
}

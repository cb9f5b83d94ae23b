import type { Recording } from '../../../measure/evidence.ts';
import { SLICE_MS } from '../../../measure/instruments/digest/sums.ts';
import { PULSE_SLOT_MS } from '../../../measure/instruments/state/change.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { pulseRun, type RunSpec, steadyRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { kindsThatDiffer } from '../sameness.ts';
import { changesFor, type Suspect } from './suspects.ts';

// Many suspects can be tried in one run if each takes an extra step at a moment of its own, and then
// gives it back. One is confirmed if something that was as usual just before that moment differs in it.

/** With more in a run, a pulse that tips a collision would hide too many of those after it. */
const MOST_IN_RUN = 10;
const MOST_ROUNDS = 3;
/** A round that would spare fewer runs than this is not worth its own. */
const LEAST_GAIN = 3;

export interface Pulsed {
  /** Each suspect that was shown to matter, with the run that showed it. */
  confirmed: Map<Suspect, Recording>;
  needs: RunSpec[];
}

export function pulseSuspects(runs: Runs, suspects: Suspect[]): Pulsed {
  const pulsed: Pulsed = { confirmed: new Map(), needs: [] };
  const plain = runs.get(steadyRun(BASE_HZ))?.digest ?? [];
  let waiting = suspects.filter((suspect) => slotsOf(suspect).length > 0);
  for (let round = 0; round < MOST_ROUNDS && waiting.length >= LEAST_GAIN; round++) {
    const before = pulsed.confirmed.size;
    const groups = Math.ceil(waiting.length / MOST_IN_RUN);
    const hidden: Suspect[] = [];
    for (let group = 0; group < groups; group++) {
      const schedule = scheduleOf(waiting.filter((_, index) => index % groups === group));
      const spec = pulseRun(
        [...schedule].flatMap(([suspect, atMs]) =>
          changesFor(suspect, 'pulse').map((change) => ({ ...change, atMs })),
        ),
      );
      pulsed.needs.push(spec);
      const recording = runs.get(spec);
      if (!recording || recording.stopped) continue;
      for (const [suspect, atMs] of schedule) {
        const slice = atMs / SLICE_MS;
        const already = kindsThatDiffer(recording.digest, plain, slice - 1);
        const now = kindsThatDiffer(recording.digest, plain, slice);
        if (now.some((kind) => !already.includes(kind))) pulsed.confirmed.set(suspect, recording);
        else if (already.length > 0) hidden.push(suspect);
      }
    }
    if (!runs.has(pulsed.needs) || pulsed.confirmed.size === before) break;
    waiting = hidden;
  }
  return pulsed;
}

/** A call into a library cannot be taken back. */
function slotsOf({ reading: { atRate, shape } }: Suspect): number[] {
  return shape.form === 'call' ? [] : (atRate.get(BASE_HZ)?.slots ?? []).filter(Boolean);
}

/** Friction and counters may leave a trace, so they come as late as they can. */
function scheduleOf(suspects: Suspect[]): Map<Suspect, number> {
  const schedule = new Map<Suspect, number>();
  const taken = new Set<number>();
  for (const suspect of suspects.toSorted((a, b) => slotsOf(a).length - slotsOf(b).length)) {
    const free = slotsOf(suspect).filter((slot) => !taken.has(slot));
    // The last slot may be cut short by the end of the run.
    const slot = suspect.reading.law === 'linear' ? free[0] : (free.at(-2) ?? free[0]);
    if (slot === undefined) continue;
    taken.add(slot);
    schedule.set(suspect, slot * PULSE_SLOT_MS);
  }
  return schedule;
}

import { groupBy } from '../../../common/group-by.ts';
import { spotOf } from '../../../measure/paths/spot.ts';
import { familyOf, isTrack, placeAt, type Trace } from '../../../measure/paths/traces.ts';
import { turnsOf } from '../../../measure/paths/turns.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import type { Cause, Finding } from '../../result.ts';
import { formatSeconds, plural } from '../../wording.ts';
import type { Departure } from './blame.ts';
import { isRinging, isTunnelling, lostPress, obstacleTo } from './causes.ts';
import {
  formatLevel,
  formatNumber,
  isInPixels,
  lineOf,
  thingFinding,
  trackOf,
} from './describe.ts';
import { type Drift, describeDrift } from './drift.ts';
import { likelyMover } from './likely-line.ts';
import type { PathRuns } from './path-runs.ts';
import { nameOfPress } from './presses.ts';

/** Two jumps of unlike height turn within this time of the moment at which they are far apart. */
const TURN_MS = 400;

interface Explanation {
  cause: Cause;
  difference: string;
  /** The axis along which the fault lies, if that is not the one along which it shows. */
  axis?: number;
}

/** One finding for each family of things, in the order of `blamed`. */
export function toFindings(paths: PathRuns, blamed: Departure[], drifts: Drift[]): Finding[] {
  const families = groupBy(blamed, (departure) => familyOf(traceOf(departure).source));
  const findings = [...families.values()].map((family) => {
    const departure = family[0] as Departure;
    const { ours, theirs, run, atMs } = departure;
    const trace = traceOf(departure);
    const { cause, difference, axis = departure.axis } = explain(departure, paths, drifts);
    const isMoved = isTrack(trace.source) && cause !== 'lost-presses';
    return {
      ...thingFinding(paths, trace, { hz: run.hz, atMs }),
      count: family.length,
      cause,
      difference,
      likelyLine: lineOf(isMoved ? likelyMover(paths, trace, axis, cause) : undefined),
      spots: [...spotOf(trackOf(ours), BASE_HZ, atMs), ...spotOf(trackOf(theirs), run.hz, atMs)],
    };
  });
  // What parts later only follows from the first, so it has no cause of its own to mend.
  return findings.map((finding) => ({ ...finding, cause: findings[0]?.cause ?? finding.cause }));
}

function traceOf({ ours, theirs }: Departure): Trace {
  return (ours ?? theirs) as Trace;
}

function explain(departure: Departure, { evidence }: PathRuns, drifts: Drift[]): Explanation {
  const { ours, theirs, likeness, axis, atMs, grain } = departure;
  const lost = isTrack(traceOf(departure).source) && lostPress(departure, evidence.input.events);
  if (lost) {
    const press = `the ${nameOfPress(lost.press)} at ${formatSeconds(lost.press.atMs)}`;
    const difference = lost.isLostThere
      ? `does not answer ${press}, as it does at 60 Hz`
      : `answers ${press}, which is lost at 60 Hz`;
    return { cause: 'lost-presses', difference };
  }
  if (!ours || !theirs || !isTrack(ours.source)) {
    return { cause: 'another-way', difference: describeEvent(departure) };
  }

  const at = (level: number): string => formatLevel(ours, axis, level);
  const levelOf = (trace: Trace): number => placeAt(trace, atMs)[axis] ?? 0;
  const turnOf = (trace: Trace): number | undefined =>
    turnsOf(trace, axis, 2 * grain).findLast(({ timeMs }) => Math.abs(timeMs - atMs) < TURN_MS)
      ?.level;
  if (isRinging(departure)) {
    const swing = turnsOf(theirs, axis, 2 * grain).find(({ timeMs }) => timeMs >= departure.fromMs);
    const difference = `overshoots to ${at(swing?.level ?? levelOf(theirs))} and swings to and fro, where it settles at ${at(levelOf(ours))} at 60 Hz`;
    return { cause: 'unstable-easing', difference };
  }

  const drift = drifts.find(
    ({ trace, atMs: driftMs }) => trace.likeness === likeness && driftMs < atMs + TURN_MS,
  );
  const passed = obstacleTo(ours, theirs, departure);
  const met = obstacleTo(theirs, ours, departure);
  const [ourTurn, theirTurn] = [turnOf(ours), turnOf(theirs)];
  const isFalling = isInPixels(ours) && axis === 1 && passed?.direction === 1;
  const pass =
    passed && `${isFalling ? 'falls' : 'goes'} past ${at(passed.level)}, where it stops at 60 Hz`;
  const stop = met && `stops at ${at(met.level)}, which it passes at 60 Hz`;
  const elsewhere = `is at ${at(levelOf(theirs))} after ${formatSeconds(atMs)}, and at ${at(levelOf(ours))} at 60 Hz`;
  if (isTunnelling(departure))
    return { cause: 'tunnelling', difference: pass ?? stop ?? elsewhere };
  if (drift) {
    const outcome = drift.axis === axis ? undefined : (stop ?? pass ?? elsewhere);
    const difference = outcome ? `${outcome}, as it ${describeDrift(drift)}` : describeDrift(drift);
    return { cause: 'integration-error', difference, axis: drift.axis };
  }
  if (
    ourTurn !== undefined &&
    theirTurn !== undefined &&
    Math.abs(ourTurn - theirTurn) > 4 * grain
  ) {
    const difference = `turns back at ${at(theirTurn)}, and at ${at(ourTurn)} at 60 Hz`;
    return { cause: 'integration-error', difference };
  }
  return { cause: 'another-way', difference: pass ?? stop ?? elsewhere };
}

/** For what has no path to compare: a thing that one run lacks, a number in a text, or a count. */
function describeEvent(departure: Departure): string {
  const { ours, theirs, atMs } = departure;
  const { source } = traceOf(departure);
  const then = `after ${formatSeconds(atMs)}`;
  if (isTrack(source) || (source.kind === 'text' && !(ours && theirs))) {
    return ours
      ? `is missing ${then}, and is there at 60 Hz`
      : `is there ${then}, and not at 60 Hz`;
  }
  const [our = 0, their = 0] = [ours, theirs].map((trace) => trace && placeAt(trace, atMs)[0]);
  if (source.kind === 'text') {
    const [ourText, theirText] = [our, their].map((value) =>
      formatNumber(traceOf(departure), value),
    );
    return `reads ${theirText} ${then}, and ${ourText} at 60 Hz`;
  }
  const verb = source.kind === 'sound' ? 'played' : 'been thrown';
  return `has ${verb} ${plural(their, 'time')} ${then}, and ${plural(our, 'time')} at 60 Hz`;
}

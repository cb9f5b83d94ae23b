import { median } from '../../../common/statistics.ts';
import { ASPECTS, type Track } from '../../../measure/instruments/drawn/track.ts';
import { spotOf } from '../../../measure/paths/spot.ts';
import { BASE_HZ, RATES_HZ } from '../../../measure/rates.ts';
import { durationOf, startOf } from '../../../measure/speed/compare.ts';
import { type DrawnRun, partnersOf, titleOf } from '../../../measure/speed/subjects.ts';
import { type Assessment, hasSameSpeeds } from '../../../measure/speed/weigh.ts';
import type { Cause, Finding, RateSpeed } from '../../result.ts';
import { worstOf } from '../../wording.ts';

export const MOST_FINDINGS = 20;
/** By then, another speed has made a gap that anyone can see. */
const VISIBLE_AFTER_MS = 600;
/** Stands in for a speed of zero, which has no logarithm. */
const STANDSTILL = 0.01;
const TIED_DEVIATION = Math.log(Math.max(...RATES_HZ) / BASE_HZ);

/** Things of one kind that go wrong in one way, the worst first. Each thing is in one group. */
export function groupFaults(faults: Assessment[]): Assessment[][] {
  const groups: Assessment[][] = [];
  const placed = new Set<unknown>();
  for (const fault of faults.toSorted((a, b) => orderOf(a) - orderOf(b))) {
    if (placed.has(fault.track)) continue;
    placed.add(fault.track);
    const group = groups.find(([first]) => first && isAlike(first, fault));
    if (group) group.push(fault);
    else groups.push([fault]);
  }
  return groups
    .map((group) => ({ group, sureness: Number(isSure(group)), severity: severityOf(group) }))
    .sort((a, b) => b.sureness - a.sureness || b.severity - a.severity)
    .slice(0, MOST_FINDINGS)
    .map(({ group }) => group);
}

/** The runs that a finding is from. */
export interface ComparedRuns {
  base: DrawnRun;
  rates: DrawnRun[];
  /** The lines that drew a thing, or else nothing. */
  siteOf(track: Track): string;
}

export function toFinding(group: Assessment[], runs: ComparedRuns): Finding[] {
  const [first] = group;
  if (!first) return [];
  const { track, channel, measure, motion } = first;
  const rates = speedsOf(group);
  const atMs = Math.round(startOf(motion) + Math.min(VISIBLE_AFTER_MS, durationOf(motion) / 2));
  const spots = runs.rates.flatMap((run) =>
    spotOf(partnersOf(runs.base, run).get(track), run.hz, atMs),
  );
  return [
    {
      name: titleOf(first),
      site: runs.siteOf(track) || null,
      count: group.length,
      channel: channel === 'opacity' || channel === 'changes' ? 'value' : channel,
      measure: measure === 'reach' ? 'range' : measure === 'distance' ? 'distance' : 'speed',
      cause: causeOf(first, rates),
      rates,
      lines: [],
      difference: null,
      likelyLine: null,
      hz: worstOf(rates).hz,
      atMs,
      spots: [...spotOf(track, BASE_HZ, atMs), ...spots],
    },
  ];
}

/** The median speed of a group at each rate. */
export function speedsOf(group: Assessment[]): RateSpeed[] {
  return RATES_HZ.map((hz) => {
    const speeds = group.flatMap(({ comparisons, measure }) =>
      hz === BASE_HZ ? [1] : comparisons.filter((one) => one.hz === hz).map((one) => one[measure]),
    );
    return { hz, speed: speeds.length > 0 ? toThousandths(median(speeds)) : null };
  });
}

export function toThousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** The largest difference from 60 Hz, as a logarithm, so that half counts like double. */
export function deviationOf(group: Assessment[]): number {
  return Math.max(
    ...speedsOf(group).map(({ speed }) => Math.abs(Math.log((speed ?? 1) || STANDSTILL))),
  );
}

/** Movement comes before turning and the rest, as it is what people look for. */
function orderOf({ channel }: Assessment): number {
  return ASPECTS.indexOf(channel);
}

/** A speed that held over a fair stretch at every rate is surer than a larger one that did not. */
function isSure(group: Assessment[]): boolean {
  return group.some(
    ({ comparisons, pattern }) =>
      comparisons.length === RATES_HZ.length - 1 &&
      (pattern === 'proportional' || comparisons.every((one) => one.isEven && one.lateness < 1)),
  );
}

function severityOf(group: Assessment[]): number {
  const deviation = deviationOf(group);
  if (group[0]?.pattern !== 'proportional') return deviation;
  // All that is tied to the frame rate is equally wrong, so the cleanest measurement leads.
  return TIED_DEVIATION - Math.abs(deviation - TIED_DEVIATION) - orderOf(group[0]) / 100;
}

function isAlike(a: Assessment, b: Assessment): boolean {
  const sameSource = a.track.kind === b.track.kind && a.track.family === b.track.family;
  return (
    sameSource &&
    a.channel === b.channel &&
    a.pattern === b.pattern &&
    (a.pattern === 'proportional' || hasSameSpeeds(a, b))
  );
}

function causeOf(
  { channel, pattern, measure, comparisons }: Assessment,
  rates: RateSpeed[],
): Cause {
  if (channel === 'spawning') return 'per-frame-spawning';
  // What falls by the frame is faster by the ratio of the rates, but not along the same ground.
  const isForce = measure !== 'pace' && comparisons.every((one) => one.isEven);
  if (pattern === 'proportional') return isForce ? 'per-frame-force' : 'per-frame';
  // A steady thing that gains with every rate has some part of its step counted by the frame.
  const gains = comparisons.every(
    (one, index) => one.isSteady && one.pace > 1.01 * (comparisons[index - 1]?.pace ?? 0),
  );
  if (gains) return 'per-frame';
  if (pattern === 'trend') return 'per-frame-force';
  const [slowest, ...others] = rates.map(({ speed }) => speed ?? 1);
  if (others.every((speed) => Math.abs(speed - 1) < 0.03)) return 'clamped-step';
  // Under a cap, half the frames make half the steps, but no rate makes none.
  return (slowest ?? 1) < 0.7 && !others.includes(0) ? 'frame-cap' : 'rounding';
}

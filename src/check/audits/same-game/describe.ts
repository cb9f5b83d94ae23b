import { sum } from '../../../common/statistics.ts';
import { labelOf, type Source } from '../../../measure/code/code.ts';
import { siteOf } from '../../../measure/drawn-run.ts';
import type { Evidence } from '../../../measure/evidence.ts';
import { PIXEL_GRAIN } from '../../../measure/instruments/drawn/sighting.ts';
import type { Track } from '../../../measure/instruments/drawn/track.ts';
import { nameOfSignal, shortNameOf } from '../../../measure/names.ts';
import { spotOf } from '../../../measure/paths/spot.ts';
import { isTrack, type Trace, type Traces } from '../../../measure/paths/traces.ts';
import { BASE_HZ, RATES_HZ } from '../../../measure/rates.ts';
import { distance } from '../../../measure/speed/maths.ts';
import type { Finding, Moment, RateSpeed } from '../../result.ts';
import { toThousandths } from '../drawn/findings.ts';
import type { PathRuns } from './path-runs.ts';

/** All of a finding that follows from its thing and its moment. */
export function thingFinding(paths: PathRuns, trace: Trace, { hz, atMs }: Moment): Finding {
  const track = trackOf(trace);
  return {
    name: nameOfTrace(trace),
    site: (track && siteOf(paths.evidence, track)) || null,
    count: 1,
    channel: track ? 'position' : 'value',
    measure: 'distance',
    cause: 'another-way',
    rates: distancesOf(trace, paths),
    lines: [],
    difference: null,
    likelyLine: null,
    hz,
    atMs: Math.round(atMs),
    spots: [BASE_HZ, hz].flatMap((rate) => spotOf(track, rate, atMs)),
  };
}

/** How far things like it go at each rate over the whole run, or how far a count gets. */
function distancesOf({ likeness }: Trace, { base, rates }: PathRuns): RateSpeed[] {
  const distanceIn = ({ byLikeness }: Traces): number =>
    sum((byLikeness.get(likeness) ?? []).map(lengthOf));
  return RATES_HZ.map((hz) => {
    const traces = hz === BASE_HZ ? base : rates.find((run) => run.hz === hz)?.traces;
    const speed = traces && toThousandths(distanceIn(traces) / distanceIn(base));
    return { hz, speed: speed !== undefined && Number.isFinite(speed) ? speed : null };
  });
}

function lengthOf({ timesMs, values, axes }: Trace): number {
  const pointAt = (index: number): number[] => values.slice(index * axes, (index + 1) * axes);
  return sum(timesMs.slice(1).map((_, index) => distance(pointAt(index), pointAt(index + 1))));
}

export function trackOf(trace: Trace | undefined): Track | undefined {
  return trace && isTrack(trace.source) ? trace.source : undefined;
}

export function nameOfTrace({ source }: Trace): string {
  return isTrack(source) ? shortNameOf(source) : nameOfSignal(source);
}

/** Such as "yellow rectangle (drawn at hero.js:31)". */
export function thingOf(evidence: Evidence, trace: Trace): string {
  const site = isTrack(trace.source) && siteOf(evidence, trace.source);
  return site ? `${nameOfTrace(trace)} (drawn at ${site})` : nameOfTrace(trace);
}

export function lineOf(source: Source | undefined): string | null {
  return source ? labelOf(source) : null;
}

/** Such as "y = 470". */
export function formatLevel(trace: Trace, axis: number, level: number): string {
  const name = trace.axes > 1 ? 'xyzw'[axis] : 'its value';
  return `${name} = ${formatNumber(trace, level)}`;
}

export function formatLength(trace: Trace, length: number): string {
  return `${formatNumber(trace, length)}${isInPixels(trace) ? ' px' : ''}`;
}

export function formatNumber(trace: Trace, value: number): string {
  return String(isInPixels(trace) ? Math.round(value) : Number(value.toPrecision(3)));
}

export function isInPixels({ source }: Trace): boolean {
  return isTrack(source) && source.grain === PIXEL_GRAIN;
}

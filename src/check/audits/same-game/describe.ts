import { labelOf, type Source } from '../../../measure/code/code.ts';
import { siteOf } from '../../../measure/drawn-run.ts';
import type { Evidence } from '../../../measure/evidence.ts';
import { PIXEL_GRAIN } from '../../../measure/instruments/drawn/sighting.ts';
import { nameOfSignal, shortNameOf } from '../../../measure/names.ts';
import { isTrack, type Trace } from '../../../measure/paths/traces.ts';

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

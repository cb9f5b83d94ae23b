import { groupBy } from '../../../common/group-by.ts';
import { type Code, labelOf, placeKey, type Source } from '../../../measure/code/code.ts';
import type { Change, Law } from '../../../measure/instruments/state/change.ts';
import type { LineCause } from '../../result.ts';
import { causeOf, keepsSpeed, smoothsItsStep } from './causes.ts';
import type { Reading } from './readings.ts';

/** Past this column a line is minified, and holds many lines of the source. */
const LONGEST_LINE = 200;

const SCALINGS: Partial<Record<LineCause, Change['action']>> = {
  'frame-time-in-fixed-step': 'unscale',
  rounding: 'unround',
};

/** A step that depends on the rate, and the line that answers for it. */
export interface Charge {
  reading: Reading;
  cause: LineCause;
  source: Source;
  /** Where the write itself is. */
  write: Source;
  /** How many calls lie between the two. */
  depth: number;
}

/** One line of the source, with all the steps that it answers for. */
export interface Suspect extends Charge {
  key: string;
  charges: Charge[];
}

/** The lines whose steps depend on the rate: the game's own first, and counters last. */
export function findSuspects(readings: Reading[], code: Code): Suspect[] {
  const isSmoothed = smoothsItsStep(readings);
  const causes = new Map(readings.map((reading) => [reading, causeOf(reading, isSmoothed)]));
  const timed = readings.filter((reading) => !causes.get(reading) && keepsSpeed(reading));
  const charges = readings.flatMap((reading) => {
    const cause = causes.get(reading);
    return cause ? (charge(reading, cause, timed, code) ?? []) : [];
  });
  const lineOf = ({ source }: Charge): string =>
    `${labelOf(source)}:${source.column > LONGEST_LINE ? source.column : ''}`;
  return [...groupBy(charges.sort(byPlace), lineOf)]
    .map(([key, group]) => ({ ...group[0], key, charges: group }))
    .sort((a, b) => Number(isLikelyHarmless(a)) - Number(isLikelyHarmless(b)));
}

/** Engines count frames, versions and batches, and so do many games. */
export function isLikelyHarmless({ source, write, reading }: Charge): boolean {
  const { restarts, falling } = reading.fastest;
  return (
    source.isEngine ||
    (reading.law === 'counter' && (write.isEngine || (restarts === 0 && falling === 0)))
  );
}

export function changesFor({ charges }: Suspect, purpose: 'trial' | 'scaling'): Change[] {
  const changes = charges.map(
    ({ reading: { fastest, law, shape }, cause, depth, write }): Change => ({
      site: fastest.site,
      callers: fastest.callers.slice(0, depth),
      action: purpose === 'trial' ? trialFor(write, law) : (SCALINGS[cause] ?? 'scale'),
      law: cause === 'rounding' ? 'linear' : law,
      period: shape.period,
    }),
  );
  return [
    ...new Map(
      changes.map((change) => [JSON.stringify([change.site, change.callers]), change]),
    ).values(),
  ];
}

/** An engine compares its tick number with the last one's, which leaving numbers out would break. */
function trialFor(write: Source, law: Law): Change['action'] {
  return write.isEngine && law === 'counter' ? 'jump' : 'hasten';
}

/** Walks out from the write to the nearest line of the game's own that no right caller shares. */
function charge(
  reading: Reading,
  cause: LineCause,
  timed: Reading[],
  code: Code,
): Charge | undefined {
  const { site, callers } = reading.fastest;
  const write = code.sites[site]?.source;
  const chain = [write, ...callers.map((place) => code.places[placeKey(place)])];
  const keys = callers.map(placeKey);
  const sharesCalls = (other: Reading, depth: number): boolean =>
    other.fastest.callers.slice(0, depth).map(placeKey).join() === keys.slice(0, depth).join();
  const isShared = (depth: number): boolean =>
    timed.some((other) => other.fastest.site === site && sharesCalls(other, depth));
  // A function that times another of its steps was given the time, and should have used it.
  const hasTime = timed.some(
    (other) =>
      other.shape.home === reading.shape.home &&
      code.sites[other.fastest.site]?.source.file === write?.file &&
      sharesCalls(other, keys.length),
  );

  const depths = chain.flatMap((source, depth) => (source && !isShared(depth) ? [depth] : []));
  const own = depths.filter((depth) => !chain[depth]?.isEngine);
  const outside = reading.shape.isHelper && !hasTime ? own.find((depth) => depth > 0) : undefined;
  const depth = outside ?? own[0] ?? depths[0] ?? 0;
  const source = chain[depth];
  return source && write && { reading, cause, source, write, depth };
}

function byPlace(
  { source: a, reading: ours }: Charge,
  { source: b, reading: theirs }: Charge,
): number {
  return (
    a.file.localeCompare(b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    theirs.fastest.steps.count - ours.fastest.steps.count
  );
}

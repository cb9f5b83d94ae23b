import { median } from '../common/statistics.ts';

export const UNITS = ['s', 'ms', 'us', 'ns'] as const;
/** Of the values in a plain column. The tools' own formats each have theirs. */
export type Unit = (typeof UNITS)[number];

export const MS_PER_UNIT: Record<Unit, number> = { s: 1000, ms: 1, us: 1e-3, ns: 1e-6 };
export const UNIT_NAMES: Record<Unit, string> = {
  s: 'seconds',
  ms: 'milliseconds',
  us: 'microseconds',
  ns: 'nanoseconds',
};

const SPELLINGS: Record<Unit, RegExp> = {
  s: /((^|[([_]|time )(sec|seconds)|([([_]|time )s)[)\]]?$/i,
  ms: /(^|[([_ ]|times?|dt|delta|frame|duration)(ms|milliseconds)[)\]]?$/i,
  us: /(^|[([_]|time ?|dt|delta)(us|[µμ]s|microseconds)[)\]]?$/i,
  ns: /(^|[([_]|time ?|dt|delta)(ns|nanoseconds)[)\]]?$/i,
};

/** With no unit given, over 500 FPS could as well be seconds, and under 1 FPS microseconds. */
const PLAUSIBLE_MS = { least: 2, most: 1000 };
/** A heading is believed up to 4,000 FPS. */
const PLAUSIBLE_IF_HEADED_MS = { least: 0.25, most: 10_000 };
/** Durations that rise this many times running are hardly chance. */
const RISES_OF_A_CLOCK = 10;

/** The unit that a column's heading ends in. */
export function unitIn(heading: string): Unit | undefined {
  return UNITS.find((unit) => SPELLINGS[unit].test(heading));
}

export function risesLikeAClock(values: Float64Array): boolean {
  return (
    values.length > RISES_OF_A_CLOCK &&
    values.every((value, index) => value > (values[index - 1] ?? 0))
  );
}

/** Why these frame times may have been read in the wrong unit, with what to do about it. */
export function whyUnitIsUnclear(timesMs: Float64Array, headed?: Unit): string | undefined {
  const { least, most } = headed ? PLAUSIBLE_IF_HEADED_MS : PLAUSIBLE_MS;
  const medianMs = median(timesMs);
  if (!(medianMs < least || medianMs > most)) return undefined;
  const unit = headed ?? 'ms';
  const other = UNITS[UNITS.indexOf(unit) + (medianMs < least ? -1 : 1)] ?? 'ms';
  const fpsIn = (one: Unit): string => {
    const fps = (1000 * MS_PER_UNIT[unit]) / (medianMs * MS_PER_UNIT[one]);
    return `${fps.toLocaleString('en', { maximumSignificantDigits: 3 })} FPS in ${UNIT_NAMES[one]}`;
  };
  return `the unit is in doubt: the values mean ${fpsIn(unit)}, or ${fpsIn(other)}. Head the column with its unit, as in frame_time_${other}, or give --unit ${other} or --unit ${unit}.`;
}

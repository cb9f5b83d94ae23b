import { BASE_HZ } from '../rates.ts';
import { PATTERN } from '../thresholds.ts';
import type { Comparison, Ratios } from './compare.ts';

// Two runs of a correct game drift apart: a larger step makes larger errors, and one near miss
// changes all that follows. So no single difference proves a fault, but these patterns do.

export type Measure = keyof Ratios;

export type Pattern =
  /** Its speed is the frame rate. */
  | 'proportional'
  /** Each doubling of the rate changes it as much again. */
  | 'trend'
  /** At some rate it is off by the same amount from start to finish. */
  | 'offset'
  /** It leans one way with the rate, but too irregularly to be sure. */
  | 'irregular'
  /** It is the same at every rate; or as near as step-size error allows; or neither. */
  | 'same'
  | 'near'
  | 'diverged';

export interface PatternMatch {
  pattern: Pattern;
  /** The ratio that shows it. */
  measure: Measure;
}

type PatternTest = (comparisons: Comparison[], measure: Measure) => boolean;

/** In order of strength: the first that fits is the reading. */
const TESTS: [Pattern, PatternTest, Measure[]][] = [
  ['proportional', isProportional, ['pace', 'opening', 'typical', 'distance']],
  ['trend', (all, measure) => all.every((one) => one.isEven) && isTrend(all, measure), ['pace']],
  ['trend', isTrend, ['distance', 'pace', 'typical', 'opening', 'reach']],
  ['offset', isOffset, ['pace']],
  ['same', isSame, ['pace']],
  ['irregular', isIrregular, ['pace']],
  ['same', isSame, ['distance', 'opening']],
  ['near', isNear, ['pace', 'distance', 'opening']],
];

/** Names the pattern in one movement's comparisons, one for each rate at which there is one. */
export function readPattern(comparisons: Comparison[]): PatternMatch {
  for (const [pattern, test, measures] of TESTS) {
    const measure = measures.find((candidate) => test(comparisons, candidate));
    if (measure) return { pattern, measure };
  }
  return { pattern: 'diverged', measure: 'pace' };
}

function isProportional(comparisons: Comparison[], measure: Measure): boolean {
  const fits = (one: Comparison): boolean =>
    Math.abs(Math.log((one[measure] * BASE_HZ) / one.hz)) < 0.1;
  return comparisons.length >= 3 && comparisons.every(fits);
}

/** Step-size error halves with each doubling of the rate, and chance follows no curve. */
function isTrend(comparisons: Comparison[], measure: Measure): boolean {
  const sign = Math.sign(logAt(comparisons, 240, measure));
  const [at30 = 0, at75 = 0, at120 = 0, at144 = 0, at240 = 0] = [30, 75, 120, 144, 240].map(
    (hz) => sign * logAt(comparisons, hz, measure),
  );
  const secondDoubling = at240 - at120;
  // The weaker a trend, the easier for chance to fake, and the smoother it has to be.
  const looseness = at240 > Math.log(2) ? 0.25 : 0.12;
  const isPartWay = (value: number, share: number, gap: number): boolean =>
    Math.abs(value - share * gap) < looseness * gap;
  return (
    at240 > 0.15 + Math.max(...comparisons.map((one) => one.blur)) &&
    // Four times the frames cannot explain much more than four times the change.
    at240 < Math.log(6) &&
    at120 > 0.05 &&
    secondDoubling > 0.65 * at120 &&
    // Unknown at 30 Hz is no objection.
    !(at30 > -0.25 * at120) &&
    isPartWay(at75, Math.log2(75 / 60), at120) &&
    isPartWay(at144 - at120, Math.log2(144 / 120), secondDoubling)
  );
}

function isOffset(comparisons: Comparison[]): boolean {
  const isOff = (one: Comparison): boolean => {
    const sign = one.pace > 1 ? 1 : -1;
    return (
      sign * Math.log(one.pace) > slackOf(one) && sign * Math.log(one.opening) > slackOf(one) / 2
    );
  };
  // Rounding down gives a thing one speed to the right and another to the left, so it is not even.
  const isRounded = comparisons.every((one) => one.wholeSteps);
  const isOffAtAll = (one: Comparison): boolean => Math.abs(Math.log(one.pace)) > slackOf(one);
  // A step that rounds to nothing does so at every higher rate too.
  const stopsByChance = comparisons.some(
    (one, index) => one.pace === 0 && comparisons[index + 1]?.pace,
  );
  const shakes = comparisons.some((one) => one.blur > PATTERN.shakeBlur);
  if (!isWide(comparisons) || stopsByChance || shakes) return false;
  return isRounded
    ? comparisons.some(isOffAtAll)
    : comparisons.every((one) => one.isEven) && comparisons.some(isOff);
}

function isIrregular(comparisons: Comparison[], measure: Measure): boolean {
  const [at120 = 0, at144 = 0, at240 = 0] = [120, 144, 240].map((hz) =>
    logAt(comparisons, hz, measure),
  );
  const blur = Math.max(...comparisons.map((one) => one.blur));
  return Math.min(at120, at144) > 0.3 + blur && at240 > at120 + 0.3;
}

function isSame(comparisons: Comparison[], measure: Measure): boolean {
  return (
    isWide(comparisons) &&
    comparisons.every((one) => Math.abs(one[measure] - 1) < Math.expm1(PATTERN.tolerance))
  );
}

function isNear(comparisons: Comparison[], measure: Measure): boolean {
  return (
    isWide(comparisons) &&
    comparisons.every(
      (one) => Math.abs(Math.log(one[measure])) < Math.min(PATTERN.mostSlack, slackOf(one)),
    )
  );
}

/** Compared at all five other rates, or all but one. */
function isWide(comparisons: Comparison[]): boolean {
  return comparisons.length >= 4;
}

function slackOf({ isSteady, blur, lateness }: Comparison): number {
  return (isSteady ? PATTERN.tolerance : PATTERN.unsteadyTolerance) + blur + lateness;
}

/** NaN, which fails every test, where there is no comparison. */
function logAt(comparisons: Comparison[], hz: number, measure: Measure): number {
  return Math.log(comparisons.find((one) => one.hz === hz)?.[measure] ?? Number.NaN);
}

import { groupBy } from '../../common/group-by.ts';
import type { Aspect } from '../instruments/drawn/track.ts';
import { WEIGHT } from '../thresholds.ts';
import { type Comparison, durationOf, startOf } from './compare.ts';
import { type Pattern, type PatternMatch, readPattern } from './patterns.ts';
import type { Subject } from './subjects.ts';

/** These are noisy, or counts, or blurs, and mean something only when they are clear-cut. */
const INDIRECT: Aspect[] = ['size', 'animation', 'picture', 'spawning', 'opacity', 'changes'];
/** A sprite may flap, and a prompt pulse, on a start screen. */
const DECORATIVE: Aspect[] = ['animation', 'opacity'];
const FAULTS: Pattern[] = ['proportional', 'trend', 'offset'];

export interface Assessment extends Subject, PatternMatch {
  comparisons: Comparison[];
}

export function isFault({ pattern }: Assessment): boolean {
  return FAULTS.includes(pattern);
}

export function agrees({ pattern }: Assessment): boolean {
  return pattern === 'same' || pattern === 'near';
}

/** Whether it speaks for the game being right. */
export function isEvidence(one: Assessment): boolean {
  const isClear =
    one.pattern === 'same' || one.channel === 'spawning' || !INDIRECT.includes(one.channel);
  return (
    agrees(one) &&
    isClear &&
    !DECORATIVE.includes(one.channel) &&
    (one.channel !== 'changes' || one.motion.timesMs.length > WEIGHT.fewestChanges) &&
    durationOf(one.motion) >= WEIGHT.leastEvidenceMs
  );
}

/**
 * Reads each subject's pattern, then strikes out what chance could explain: among a hundred
 * colliding balls, a few will fit any pattern but the proportional one.
 */
export function weigh(
  subjects: Subject[],
  comparisonsOf: (subject: Subject) => Comparison[],
): Assessment[] {
  const assessments = subjects.map((subject) => {
    const comparisons = comparisonsOf(subject);
    return { ...subject, comparisons, ...readPattern(comparisons) };
  });
  const families = groupBy(
    assessments,
    ({ track, channel }) => `${channel} ${track.kind} ${track.family}`,
  );
  return [...families.values()].flatMap((family) => strike(strike(family, isPlausible), isUsual));
}

function strike(
  family: Assessment[],
  standsUp: (one: Assessment, family: Assessment[]) => boolean,
): Assessment[] {
  const compared = family.filter(({ comparisons }) => comparisons.length >= 3);
  const stride = Math.ceil(compared.length / WEIGHT.pollSize);
  const polled = compared.filter((_, index) => index % stride === 0);
  return family.map((one) =>
    !isSuspect(one) ||
    standsUp(one, stride <= 1 || polled.includes(one) ? polled : [...polled, one])
      ? one
      : { ...one, pattern: 'diverged' },
  );
}

function isSuspect(one: Assessment): boolean {
  return isFault(one) || one.pattern === 'irregular';
}

function isPlausible(one: Assessment, family: Assessment[]): boolean {
  if (one.pattern === 'proportional') return true;
  if (INDIRECT.includes(one.channel) && !isPlainFade(one))
    return one.channel === 'picture' && one.pattern === 'irregular';
  // A trail's dots reach as far as they live, and may live for a number of frames.
  if (one.measure === 'reach' && one.track.lastSeenMs - one.track.bornMs < WEIGHT.longLifeMs)
    return false;
  return one.pattern !== 'offset' || isTrueOffset(one, family);
}

/** A long fade that goes evenly at every rate is as good a clock as a movement. */
function isPlainFade({ channel, isSprayed, motion, comparisons }: Assessment): boolean {
  const isEven = comparisons.every((one) => one.isEven && one.isSteady);
  return (
    channel === 'opacity' && !isSprayed && isEven && durationOf(motion) >= WEIGHT.leastEvidenceMs
  );
}

/** A thing that was struck, or spawned at a random speed, is also off from start to finish. */
function isTrueOffset(one: Assessment, family: Assessment[]): boolean {
  if (isRounded(one)) return true;
  // A cap or a clamp slows a whole crowd. The odd one out was mistaken for its neighbour.
  const alike = family.filter((other) => hasSameSpeeds(one, other)).length;
  if (alike < WEIGHT.leastShare * family.length) return false;
  if (startOf(one.motion) < WEIGHT.earlyMs && !one.isSprayed) return true;
  const lookalikes = family.filter(({ track }) => track.look === one.track.look);
  const isShared = (group: Assessment[]): boolean => {
    const sharing = group.filter((other) => hasSameSpeeds(one, other)).length;
    return sharing >= 2 && sharing >= group.length / 2;
  };
  const isGross = one.comparisons.some(
    ({ pace }) => pace > 0 && Math.abs(Math.log(pace)) > WEIGHT.grossOffset,
  );
  const isAlone = lookalikes.length === 1 && family.filter(isFault).length === 1;
  return isShared(family) || isShared(lookalikes) || (isAlone && isGross);
}

/** Whether a suspect is more than the odd one out that any unruly crowd has. */
function isUsual(one: Assessment, family: Assessment[]): boolean {
  const suspects = family.filter(isSuspect).length;
  // Sparks are hard to tell apart, and a trail of past positions shrinks by the frame by design.
  if (one.isSprayed)
    return one.channel === 'position' && suspects >= Math.max(3, family.length / 2);
  // Where look-alikes are mistaken for each other, sizes and opacities jump about by the frame.
  const isSure = one.pattern === 'proportional' && !['size', 'opacity'].includes(one.channel);
  return isSure || suspects >= family.filter(({ pattern }) => pattern === 'diverged').length;
}

function isRounded({ comparisons }: Assessment): boolean {
  return comparisons.every((comparison) => comparison.wholeSteps);
}

export function hasSameSpeeds(a: Assessment, b: Assessment): boolean {
  return a.comparisons.every((ours) => {
    const theirs = b.comparisons.find(({ hz }) => hz === ours.hz);
    return !theirs || Math.abs(ours[a.measure] - theirs[b.measure]) <= 0.05 * ours[a.measure];
  });
}

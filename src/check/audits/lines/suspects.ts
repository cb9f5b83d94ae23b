import { groupBy } from '../../../common/group-by.ts';
import { type Code, labelOf, placeKey, type Source } from '../../../measure/code/code.ts';
import type { Change } from '../../../measure/instruments/state/change.ts';
import {
  isPhysicsStep,
  type LibraryRuleId,
} from '../../../measure/instruments/state/library-rules.ts';
import type { LineCause } from '../../result.ts';
import { causeOf, keepsSpeed, smoothsItsStep } from './causes.ts';
import type { StepReading } from './readings.ts';

/** Past this column a line is minified, and holds many lines of the source. */
const LONGEST_LINE = 200;

const SCALINGS: Partial<Record<LineCause, Change['action']>> = {
  'frame-time-in-fixed-step': 'unscale',
  'timed-mouse': 'unscale',
  rounding: 'unround',
};

/** A step that depends on the rate, and the line that answers for it. */
export interface FaultyStep {
  reading: StepReading;
  cause: LineCause;
  source: Source;
  /** Where the write itself is. */
  write: Source;
  /** How many calls lie between the two. */
  depth: number;
}

/** One line of the source, with all the steps that it answers for. */
export interface Suspect extends FaultyStep {
  key: string;
  steps: FaultyStep[];
  /** The library that the line calls, if it is a known one. */
  library: LibraryRuleId | undefined;
}

/** The lines whose steps depend on the rate: the game's own first, and counters last. */
export function findSuspects(
  readings: StepReading[],
  code: Code,
  calls: Map<number, LibraryRuleId>,
): Suspect[] {
  const isSmoothed = smoothsItsStep(readings);
  const causes = new Map(readings.map((reading) => [reading, causeOf(reading, isSmoothed)]));
  const timed = readings.filter((reading) => !causes.get(reading) && keepsSpeed(reading));
  const steps = readings.flatMap((reading) => {
    const cause = causes.get(reading);
    return cause ? (blame(reading, cause, timed, code) ?? []) : [];
  });
  const libraries = new Map(
    [...calls].flatMap(([site, rule]) => {
      const source = code.sites[site]?.source;
      return source ? [[lineOf(source), rule]] : [];
    }),
  );
  const groups = groupBy(withoutConsequences(steps, calls).sort(byPlace), ({ source }) =>
    lineOf(source),
  );
  return [...groups]
    .map(([key, group]) => {
      const lead = group.find(({ reading }) => reading.shape.form === 'call') ?? group[0];
      const library = calls.get(lead.reading.fastest.site) ?? libraries.get(key);
      return { ...lead, key, steps: group, library };
    })
    .sort((a, b) => Number(isLikelyHarmless(a)) - Number(isLikelyHarmless(b)));
}

function lineOf(source: Source): string {
  return `${labelOf(source)}:${source.column > LONGEST_LINE ? source.column : ''}`;
}

/**
 * A physics engine that is stepped once a frame takes all its own steps once a frame, and so uses
 * its forces up. The call that steps it answers for those. So does a call for the writes within it.
 */
function withoutConsequences(steps: FaultyStep[], calls: Map<number, LibraryRuleId>): FaultyStep[] {
  const ruleOf = ({ reading }: FaultyStep): LibraryRuleId | undefined =>
    calls.get(reading.fastest.site);
  const isStepped = steps.some((one) => isPhysicsStep(ruleOf(one)));
  const isEased = steps.some((one) => ruleOf(one) === 'phaser-camera');
  const called = new Set(steps.filter(ruleOf).map(({ source }) => lineOf(source)));
  return steps.filter((one) => {
    const { source, write, reading } = one;
    if (ruleOf(one)) return !(isStepped && ruleOf(one) === 'force');
    if (!write.isEngine) return true;
    if (isEased && source.isEngine && reading.shape.form === 'easing') return false;
    return !(isStepped && source.isEngine) && !called.has(lineOf(source));
  });
}

/** Engines count frames, versions and batches, and so do many games. */
export function isLikelyHarmless({ source, write, reading }: FaultyStep): boolean {
  const { restarts, falling } = reading.fastest;
  return (
    source.isEngine ||
    (reading.law === 'counter' && (write.isEngine || (restarts === 0 && falling === 0)))
  );
}

/**
 * Whether a line of the game's own may count towards an end that lies beyond the run. Evidence of
 * version 1 has no `slots`, and holds no such trial.
 */
export function canRunForward({
  write,
  reading: { law, shape, fastest },
  cause,
}: FaultyStep): boolean {
  const counts = cause === 'per-frame' || cause === 'frame-counter';
  return (
    counts && !write.isEngine && law !== 'exponential' && shape.form === 'sum' && !!fastest.slots
  );
}

type Purpose = 'hasten' | 'forward' | 'pulse' | 'scaling';

export function changesFor({ steps }: Suspect, purpose: Purpose): Change[] {
  const changes = steps.map((one): Change => {
    const { reading, cause, depth } = one;
    const { fastest, law, shape } = reading;
    return {
      site: fastest.site,
      callers: fastest.callers.slice(0, depth),
      action: actionFor(one, purpose),
      law: cause === 'rounding' ? 'linear' : law,
      period: shape.period,
    };
  });
  return [
    ...new Map(
      changes.map((change) => [JSON.stringify([change.site, change.callers]), change]),
    ).values(),
  ];
}

function actionFor(one: FaultyStep, purpose: Purpose): Change['action'] {
  if (purpose === 'scaling') return SCALINGS[one.cause] ?? 'scale';
  // An engine compares its tick number with the last one's, which leaving numbers out would break.
  if (one.write.isEngine && one.reading.law === 'counter') return 'jump';
  return purpose === 'forward' && !canRunForward(one) ? 'hasten' : purpose;
}

/** Walks out from the write to the nearest line of the game's own that no right caller shares. */
function blame(
  reading: StepReading,
  cause: LineCause,
  timed: StepReading[],
  code: Code,
): FaultyStep | undefined {
  const { site, callers } = reading.fastest;
  const write = code.sites[site]?.source;
  const chain = [write, ...callers.map((place) => code.places[placeKey(place)])];
  const keys = callers.map(placeKey);
  const sharesCalls = (other: StepReading, depth: number): boolean =>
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
  { source: a, reading: ours }: FaultyStep,
  { source: b, reading: theirs }: FaultyStep,
): number {
  return (
    a.file.localeCompare(b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    theirs.fastest.steps.count - ours.fastest.steps.count
  );
}

import { groupBy } from '../../../common/group-by.ts';
import { type Code, placeKey, type Source } from '../../../measure/code/code.ts';
import type { Recording } from '../../../measure/evidence.ts';
import type { Digest } from '../../../measure/instruments/digest/digest.ts';
import { SLICE_MS } from '../../../measure/instruments/digest/sums.ts';
import { type Change, isFlipTime } from '../../../measure/instruments/state/change.ts';
import type { ChanceTally } from '../../../measure/instruments/state/tally.ts';
import { BASE_HZ, FASTEST_HZ } from '../../../measure/rates.ts';
import { chanceRun, type RunSpec } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Line, RateSpeed } from '../../result.ts';
import type { Differences } from '../sameness.ts';
import { toLine } from './describe.ts';
import { keyOf, PER_FRAME_SPEED, relativeSpeeds } from './readings.ts';

/** Fewer frames at 60 Hz say little of what a test is given. */
const FEWEST_TURNS = 30;
/** A test that goes either way about as often chooses between two looks, and is no event. */
const MOST_SHARE = 0.42;
/** A chance that is this much smaller at 240 Hz than at 60 has been scaled by time. */
const SCALED = 0.6;
/** So close to a whole number, as a share of their range, is where random values end. */
const END_SHARE = 0.02;
const MOST_TRIED = 8;

/** A test of chance that is made as often as there are frames, with the same odds in each. */
interface ChanceSuspect {
  source: Source;
  depth: number;
  change: Change;
  rates: RateSpeed[];
}

export interface ChanceAudit {
  lines: Line[];
  needs: RunSpec[];
}

/** Forces the rare branch of each such test, and sees whether the game stays changed by it. */
export function auditChance(
  runs: Runs,
  atRates: Map<number, Recording | undefined>,
  differences: Differences,
  isWanted: (source: Source) => boolean,
): ChanceAudit {
  const { code } = runs.evidence;
  const suspects = findSuspects(code, atRates).filter(({ source }) => isWanted(source));
  const groups = [...groupBy(suspects, ({ source }) => JSON.stringify(source)).values()];
  const control = chanceRun([]);
  const needs = groups.length > 0 ? [control] : [];
  const plain = runs.get(control)?.digest;
  const lines = groups.flatMap((group, index) => {
    const [{ source, depth, rates }] = group;
    const spec = chanceRun(group.map(({ change }) => change));
    if (index < MOST_TRIED) needs.push(spec);
    const forced = runs.get(spec);
    const wasTried = forced !== undefined && plain !== undefined && !forced.stopped;
    if (wasTried && differences(lasting(forced.digest), lasting(plain)) === 0) return [];
    const cause = 'per-frame-chance';
    const faultySteps = [{ source, kind: depth > 0 ? 'call' : 'test', cause } as const];
    return toLine(code, { source, cause, faultySteps, rates }, wasTried ? 'confirmed' : 'untried');
  });
  return { lines, needs };
}

function findSuspects(code: Code, atRates: Map<number, Recording | undefined>): ChanceSuspect[] {
  const at = (hz: number, key: string): ChanceTally | undefined =>
    chancesIn(atRates.get(hz)).find((tally) => keyOf(tally) === key);
  return chancesIn(atRates.get(BASE_HZ)).flatMap((base) => {
    const { site, callers } = base;
    const fast = at(FASTEST_HZ, keyOf(base));
    const { source: test, shape } = code.sites[site] ?? {};
    if (!fast || !isPerFrame(base, fast)) return [];
    const chain = [test, ...callers.map((place) => code.places[placeKey(place)])];
    const own = chain.findIndex(
      (one, depth) => one && !one.isEngine && (depth > 0 || !shape?.isHelper),
    );
    const depth = Math.max(0, own);
    const source = chain[depth];
    if (!source) return [];
    const rates = relativeSpeeds((hz) => 1 / (at(hz, keyOf(base))?.gapMs ?? Number.NaN));
    const change = { site, callers: callers.slice(0, depth), law: 'linear', period: 0 } as const;
    return { source, depth, rates, change: { ...change, action: 'flip' } };
  });
}

function chancesIn(recording: Recording | undefined): ChanceTally[] {
  return recording?.state.flatMap(({ chances = [] }) => chances) ?? [];
}

function isPerFrame(base: ChanceTally, fast: ChanceTally): boolean {
  const perMs = ({ tests, turns, gapMs }: ChanceTally): number => tests / turns / gapMs;
  const share = fast.hits / fast.tests;
  return (
    base.turns >= FEWEST_TURNS &&
    base.gapMs / fast.gapMs > PER_FRAME_SPEED &&
    perMs(fast) / perMs(base) > PER_FRAME_SPEED &&
    Math.min(share, 1 - share) < MOST_SHARE &&
    !isScaled(base, fast)
  );
}

/** Rare hits cannot be counted in a few seconds, so the odds are read from what is compared. */
function isScaled(base: ChanceTally, fast: ChanceTally): boolean {
  const range = fast.highest - fast.lowest;
  if (base.highest - base.lowest < SCALED * range) return true;
  const ends = [Math.min(base.lowest, fast.lowest), Math.max(base.highest, fast.highest)].map(
    (end) => (Math.abs(end - Math.round(end)) < END_SHARE * range ? Math.round(end) : end),
  );
  const oddsOf = ({ bound }: ChanceTally): number =>
    Math.min(...ends.map((end) => Math.abs(bound - end)));
  return oddsOf(fast) < SCALED * oddsOf(base);
}

/** Leaves out what was shown while a branch was forced, or just after: a flicker is no event. */
function lasting(digests: Digest[]): Digest[] {
  const isForced = (slice: number): boolean =>
    [slice, slice - 1].some((one) => isFlipTime(one * SLICE_MS));
  return digests.map(({ sums }) => ({
    sums: Object.fromEntries(
      Object.entries(sums).map(([kind, values]) => [
        kind,
        values.map((value, slice) => (kind !== 'sound' && isForced(slice) ? 0 : value)),
      ]),
    ),
  }));
}

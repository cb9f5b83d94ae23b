import type { Place } from '../../../game/place.ts';
import { CallerTest, callersIn, stackOfStep } from './callers.ts';
import { type Change, isFlipTime } from './change.ts';
import type { FrameClock } from './changer.ts';
import type { ChanceTally } from './tally.ts';

/** A longer wait between two tests is a rest. */
const REST_MS = 120;
/** Stacks are slow. Past this many in a turn, a test goes by the last one's. */
const STACKS_PER_TURN = 4;
/** After this many turns it is plain whether a test is of random values. */
const TRIAL_TURNS = 60;

/** Adds up the tests that one place makes under one chain of callers. */
class ChanceSum {
  readonly #site: number;
  readonly #callers: Place[];
  #tests = 0;
  #hits = 0;
  #bounds = 0;
  #lowest = Infinity;
  #highest = -Infinity;
  #turns = 0;
  #gapsMs = 0;
  #last = { atMs: -Infinity, roll: 0 };
  #swings = 0;
  #rises = 0;
  #falls = 0;

  constructor(site: number, callers: Place[]) {
    this.#site = site;
    this.#callers = callers;
  }

  get isRuledOut(): boolean {
    return this.#turns >= TRIAL_TURNS && !this.#isRandom;
  }

  /** Even random values are a third of their range apart, and rise as often as they fall. */
  get #isRandom(): boolean {
    const swing = this.#swings / this.#turns / (this.#highest - this.#lowest);
    return swing > 0.2 && swing < 0.55 && Math.abs(this.#rises - this.#falls) < 0.3 * this.#turns;
  }

  add(atMs: number, roll: number, bound: number, isHit: boolean): void {
    this.#tests++;
    if (isHit) this.#hits++;
    this.#bounds += bound;
    this.#lowest = Math.min(this.#lowest, roll);
    this.#highest = Math.max(this.#highest, roll);
    const last = this.#last;
    if (atMs === last.atMs) return;
    this.#last = { atMs, roll };
    if (atMs - last.atMs > REST_MS) return;
    this.#turns++;
    this.#gapsMs += atMs - last.atMs;
    this.#swings += Math.abs(roll - last.roll);
    if (roll > last.roll) this.#rises++;
    if (roll < last.roll) this.#falls++;
  }

  read(): ChanceTally | undefined {
    if (!this.#isRandom) return undefined;
    return {
      site: this.#site,
      callers: this.#callers,
      turns: this.#turns,
      gapMs: this.#gapsMs / this.#turns,
      tests: this.#tests,
      hits: this.#hits,
      bound: this.#bounds / this.#tests,
      lowest: this.#lowest,
      highest: this.#highest,
    };
  }
}

/** One test in the code. */
interface ChanceSite {
  roll: unknown;
  bound: unknown;
  stacks: number;
  stacksAtMs: number;
  sum?: ChanceSum | undefined;
  sums: Map<string, ChanceSum>;
  flips: CallerTest[];
  flippedMs: number;
}

/** What rewritten code calls around a test of what may be a random value. */
export class Chances {
  readonly #tests = new Map<number, ChanceSite>();
  #clock: Pick<FrameClock, 'nowMs'> = { nowMs: 0 };
  #isCounting = false;
  #calls = 0;

  count(clock: Pick<FrameClock, 'nowMs'>): void {
    this.#clock = clock;
    this.#isCounting = true;
  }

  flip({ site, callers }: Change, clock: FrameClock): void {
    this.#clock = clock;
    this.#test(site).flips.push(new CallerTest(callers));
  }

  tallies(): ChanceTally[] {
    const sums = [...this.#tests.values()].flatMap((test) => [...new Set(test.sums.values())]);
    return sums.flatMap((sum) => sum.read() ?? []);
  }

  roll(site: number, value: unknown): unknown {
    this.#test(site).roll = value;
    return value;
  }

  bound(site: number, value: unknown): unknown {
    this.#test(site).bound = value;
    return value;
  }

  outcome(site: number, isHit: boolean): boolean {
    const test = this.#test(site);
    const { roll, bound } = test;
    const { nowMs } = this.#clock;
    if (nowMs === 0 || typeof roll !== 'number' || typeof bound !== 'number') return isHit;
    if (this.#isCounting && Number.isFinite(roll + bound)) {
      this.#sumFor(site, test)?.add(nowMs, roll, bound, isHit);
    }
    if (test.flips.length === 0 || test.flippedMs === nowMs || !isFlipTime(nowMs)) return isHit;
    if (!test.flips.some((callers) => callers.holds({}, this.#calls++))) return isHit;
    test.flippedMs = nowMs;
    return !isHit;
  }

  #sumFor(site: number, test: ChanceSite): ChanceSum | undefined {
    const { nowMs } = this.#clock;
    if (test.sum?.isRuledOut) return undefined;
    if (test.stacksAtMs !== nowMs) Object.assign(test, { stacks: 0, stacksAtMs: nowMs });
    if (test.stacks++ >= STACKS_PER_TURN) return test.sum;
    const stack = stackOfStep();
    test.sum = test.sums.get(stack);
    if (test.sum) return test.sum;
    const callers = callersIn(stack);
    const key = JSON.stringify(callers);
    test.sum = test.sums.get(key) ?? new ChanceSum(site, callers);
    test.sums.set(key, test.sum).set(stack, test.sum);
    return test.sum;
  }

  #test(site: number): ChanceSite {
    let test = this.#tests.get(site);
    if (!test) {
      test = {
        roll: 0,
        bound: 0,
        stacks: 0,
        stacksAtMs: 0,
        sums: new Map(),
        flips: [],
        flippedMs: 0,
      };
      this.#tests.set(site, test);
    }
    return test;
  }
}

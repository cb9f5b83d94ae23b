import { type Activity, anyOf } from './activity.ts';
import { Choices } from './choices.ts';
import { IdleHistory } from './idle-history.ts';
import { eventsOf, type Move } from './moves.ts';
import type { RunPair } from './run-pair.ts';
import { type Gaps, INTERVAL_MS, type Interval, type Sample } from './samples.ts';

/** Three frames, in which the screen is seen as it is just before the first move. */
const FIRST_LOOK_MS = 100;

/** Makes moves in a pair of runs, and remembers all that they have done. */
export class Tester {
  readonly pair: RunPair;
  readonly history: IdleHistory;
  /** All that either run has done. */
  seen: Activity;
  /** What the run that gets the moves did last. */
  last: Sample;
  /** Kinds that the runs showed differently with no cause, and which therefore say nothing. */
  readonly #unrepeatable = new Set<string>();

  private constructor(pair: RunPair, { tried, idle }: Interval) {
    this.pair = pair;
    this.history = new IdleHistory(idle.activity);
    this.seen = tried.activity.plus(idle.activity);
    this.last = tried;
  }

  /** Plays both runs up to `startMs`. */
  static async start(pair: RunPair, startMs: number): Promise<Tester> {
    const tester = new Tester(pair, await pair.advance(Math.max(1, startMs - FIRST_LOOK_MS)));
    await tester.rest(FIRST_LOOK_MS);
    return tester;
  }

  async choices(): Promise<Choices> {
    return new Choices(await this.pair.tried.ui(), this.seen.texts);
  }

  /** Lets time pass while the runs ought to be alike. */
  async rest(durationMs: number = INTERVAL_MS, onShow: boolean = false): Promise<void> {
    const { gaps } = this.#note(await this.pair.advance(durationMs, onShow), 'nothing');
    for (const kind of gaps.keys()) this.#unrepeatable.add(kind);
  }

  /** Lets time pass after a move. `isIdle` says that the idle run has not had that move. */
  async wait(isIdle: boolean = true): Promise<Interval> {
    return this.#note(await this.pair.advance(INTERVAL_MS), isIdle ? 'nothing' : 'move');
  }

  /** Makes a move in one run or in both, and gives the intervals that it took. */
  async make(move: Move, where: 'tried' | 'idle' | 'both' = 'tried'): Promise<Interval[]> {
    const { tried, idle, nowMs } = this.pair;
    const events = eventsOf(move, nowMs, move.forMs);
    // Hovering is not what a click is tried for, so both runs get it.
    const moves = events.filter(({ type }) => type === 'pointermove');
    const hovers = move.role === 'aim' ? moves.slice(0, Number(where === 'tried')) : moves;
    tried.run.schedule(where === 'idle' ? hovers : events);
    idle.run.schedule(where === 'tried' ? hovers : events);
    const given = where !== 'tried' ? 'move' : hovers.length > 0 ? 'hover' : 'nothing';
    const intervals: Interval[] = [];
    while (this.pair.nowMs <= nowMs + move.forMs) {
      intervals.push(this.#note(await this.pair.advance(INTERVAL_MS), given));
    }
    return intervals;
  }

  /** Plays only the run that gets the moves, and gives what it did that neither run had done. */
  async playTried(durationMs: number, move?: Move): Promise<Activity> {
    const { pair } = this;
    if (move) pair.tried.run.schedule(eventsOf(move, pair.nowMs, move.forMs));
    this.last = await pair.advanceTried(durationMs);
    const news = this.last.activity.without(this.seen);
    this.seen = this.seen.plus(news);
    return news;
  }

  /**
   * Whether this screen is all that the page has. A title or a menu has a game behind it, whose code
   * has not run, and a menu has words to choose from.
   */
  async isWholeGame(): Promise<boolean> {
    await this.playTried(INTERVAL_MS);
    return this.pair.tried.code.hasRunAll && this.seen.texts.length < 2;
  }

  #note(interval: Interval, given: Parameters<IdleHistory['note']>[2]): Interval {
    const { tried, idle, endMs } = interval;
    this.history.note(idle, endMs, given);
    this.seen = anyOf([this.seen, idle.activity, tried.activity]);
    this.last = tried;
    const gaps: Gaps = new Map(
      [...interval.gaps].filter(([kind]) => !this.#unrepeatable.has(kind)),
    );
    return { ...interval, gaps };
  }
}

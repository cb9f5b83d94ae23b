import { callersIn, stackOfStep } from './callers.ts';
import { type Stride, shareOf } from './change.ts';
import type { StepListener } from './hooks.ts';
import { Keyed } from './keyed.ts';
import type { Site } from './sites.ts';
import { Tallier, type TurnTotal } from './tallier.ts';
import type { Tally } from './tally.ts';

/** Stacks are slow. Each step gets this many in each period, and goes by the last ones after that. */
const STACKS_PER_PERIOD = 4;
const PERIOD_MS = 30;
/** A step of much the same size as before is taken to come from the same caller. */
const SAME_CALLER = 0.1;
/** Where a value has had one caller, that is checked at most every so many turns. */
const TRUSTED_TURNS = 12;
/** Changes below this share of a value are the noise of arithmetic. */
const NOISE = 1e-9;

/** What one step has done to one value. */
interface StepHistory {
  tallier: Tallier;
  /** Its last two steps, as short and long frames may take turns. */
  steps: [number, number];
  /** The last turns in which it was recorded, and in which a stack confirmed its callers. */
  turn: number;
  checkedTurn: number;
  last: TurnTotal | undefined;
  open: TurnTotal | undefined;
}

interface RecordedStride extends Stride {
  history: StepHistory;
  unrounded: number;
}

/** One value of the game's state. */
interface TrackedValue {
  /** What it was after its last step, and before the first of that turn. */
  value: number;
  start: number;
  /** Whether this turn's steps build on those of an earlier one. */
  isCarried: boolean;
  isNudged: boolean;
  turn: number;
  histories: StepHistory[];
  entries: RecordedStride[];
}

/** Records the steps that build on a value from one turn of the game to the next. */
export class StepRecorder implements StepListener {
  readonly #cells = new Keyed<TrackedValue>(() => ({
    value: Number.NaN,
    start: Number.NaN,
    isCarried: false,
    isNudged: false,
    turn: -1,
    histories: [],
    entries: [],
  }));
  readonly #talliers = new Map<string, Tallier>();
  readonly #stacks = new Map<number, number>();
  readonly #open = new Set<TrackedValue>();
  #turn = 0;
  #period = 0;

  step({ id, unrounded }: Site, owner: object, key: unknown, old: number, stride: Stride): void {
    const cell = this.#cells.get(owner, key);
    if (cell.turn !== this.#turn) this.#begin(cell, old);
    cell.value = stride.to;
    if (!cell.isCarried || isSame(stride.from, stride.to)) return;
    // Such as a camera's shake, which is added to draw and then taken away.
    if (isSame(cell.entries.at(-1)?.from, stride.to)) return void cell.entries.pop();
    const history = this.#historyFor(id, cell, stride.to - stride.from);
    if (!history) return;
    cell.entries.push({ ...stride, history, unrounded });
    this.#open.add(cell);
  }

  endTurn(nowMs: number, isAfterMouse: boolean): void {
    for (const cell of this.#open) {
      if (!isSame(cell.start, cell.value)) addToTallies(cell, nowMs, isAfterMouse);
      cell.entries.length = 0;
    }
    this.#open.clear();
    const period = Math.floor(nowMs / PERIOD_MS);
    if (period !== this.#period) this.#stacks.clear();
    this.#period = period;
    this.#turn++;
  }

  tallies(): Tally[] {
    return [...new Set(this.#talliers.values())].flatMap((tallier) => tallier.read() ?? []);
  }

  /** A sum or a scratch vector is put back before each turn. Other code may still nudge a value. */
  #begin(cell: TrackedValue, old: number): void {
    const nudge = Math.abs(old - cell.value);
    cell.isNudged = !isSame(old, cell.value);
    cell.isCarried = !cell.isNudged || nudge < Math.abs(cell.value - cell.start) / 2;
    // A value that is held at a limit is put back to the same place each time.
    const isRestart = !cell.isCarried && old !== cell.start;
    if (isRestart) for (const { tallier } of cell.histories) tallier.restart(cell.value);
    cell.start = old;
    cell.turn = this.#turn;
  }

  #historyFor(site: number, { histories }: TrackedValue, step: number): StepHistory | undefined {
    const turn = this.#turn;
    const known = histories.filter(({ tallier }) => tallier.site === site);
    const only = known.length === 1 ? known[0] : undefined;
    const isLike = (earlier: number): boolean => Math.abs(step / earlier - 1) < SAME_CALLER;
    const isTrusted = only && only.turn !== turn && turn - only.checkedTurn < TRUSTED_TURNS;
    const history =
      (isTrusted ? only : known.find(({ steps }) => steps.some(isLike))) ??
      this.#historyByStack(site, histories, step) ??
      only;
    if (history) {
      history.steps = [step, history.steps[0]];
      history.turn = turn;
    }
    return history;
  }

  #historyByStack(site: number, histories: StepHistory[], step: number): StepHistory | undefined {
    const stacks = this.#stacks.get(site) ?? 0;
    if (stacks >= STACKS_PER_PERIOD) return undefined;
    this.#stacks.set(site, stacks + 1);
    const tallier = this.#tallierFor(site);
    let history = histories.find((one) => one.tallier === tallier);
    if (!history) {
      history = {
        tallier,
        steps: [step, step],
        turn: -1,
        checkedTurn: 0,
        last: undefined,
        open: undefined,
      };
      histories.push(history);
    }
    history.checkedTurn = this.#turn;
    return history;
  }

  #tallierFor(site: number): Tallier {
    const stack = stackOfStep();
    let tallier = this.#talliers.get(site + stack);
    if (!tallier) {
      const callers = callersIn(stack);
      const key = site + JSON.stringify(callers);
      tallier = this.#talliers.get(key) ?? new Tallier(site, callers);
      this.#talliers.set(key, tallier).set(site + stack, tallier);
    }
    return tallier;
  }
}

/** Hands each step's total for the turn to its tallier. */
function addToTallies(
  { entries, histories, value, isNudged }: TrackedValue,
  atMs: number,
  isAfterMouse: boolean,
): void {
  for (const entry of entries) {
    const { history } = entry;
    const gapMs = atMs - (history.last?.atMs ?? -Infinity);
    history.open ??= {
      atMs,
      gapMs,
      step: 0,
      share: 0,
      unrounded: 0,
      value,
      isNudged,
      isAfterMouse,
      isCount: true,
    };
    history.open.isCount &&= Math.abs(entry.to - entry.from) === 1 && Number.isInteger(entry.to);
    history.open.step += entry.to - entry.from;
    history.open.share -= Math.log(1 - shareOf(entry));
    history.open.unrounded += entry.unrounded;
  }
  for (const history of histories) {
    if (!history.open) continue;
    if (history.last) history.tallier.add(history.open, history.last);
    history.last = history.open;
    history.open = undefined;
  }
}

function isSame(a: number | undefined, b: number): boolean {
  return a !== undefined && Math.abs(a - b) <= NOISE * Math.max(1, Math.abs(b));
}

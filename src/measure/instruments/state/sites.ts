import type { Changer } from './changer.ts';
import { MOST_SCRIPTS, STEP_BITS } from './marks.ts';

/** A step is recorded this often in a turn. In a larger crowd, that many take turns. */
const RECORDED_PER_TURN = 100;
const STEP_MASK = 2 ** STEP_BITS - 1;

/** One step in the code, and what it has read on its way to a write. */
export class Site {
  readonly id: number;
  readonly changers: Changer[] = [];
  /** Set between a read that is of interest and its write. */
  owner: object | undefined;
  key: unknown;
  old: unknown;
  from: unknown;
  goal: unknown;
  unrounded = Number.NaN;
  /** What a `++` or `--` started from. */
  counted: unknown;
  isRecorded = false;
  isCrowded = false;
  /** How often it has been taken in its latest turn, and the first of those times to be recorded. */
  turn = -1;
  taken = 0;
  #firstRecorded = 0;

  constructor(id: number) {
    this.id = id;
  }

  /** `shift` says whose turn it is in a crowd. */
  begin(turn: number, shift: number): void {
    const groups = Math.ceil(this.taken / RECORDED_PER_TURN) || 1;
    this.isCrowded ||= groups > 1 && this.turn >= turn - 1;
    this.#firstRecorded = (shift % groups) * RECORDED_PER_TURN;
    this.turn = turn;
    this.taken = 0;
  }

  /** Counts the step, and says whether this is one of the times that it is recorded. */
  take(): boolean {
    return (this.taken++ - this.#firstRecorded) >>> 0 < RECORDED_PER_TURN;
  }
}

/** Finds a step by its number. Games do so millions of times a second, so no array is sparse. */
export class Sites {
  readonly #scripts: (Site | undefined)[][] = Array.from({ length: MOST_SCRIPTS }, () => []);

  get(id: number): Site {
    return this.#scripts[id >> STEP_BITS]?.[id & STEP_MASK] ?? this.#add(id);
  }

  all(): Site[] {
    return this.#scripts.flat().filter((site) => site !== undefined);
  }

  #add(id: number): Site {
    const sites = this.#scripts[id >> STEP_BITS] ?? [];
    const site = new Site(id);
    while (sites.length <= (id & STEP_MASK)) sites.push(undefined);
    sites[id & STEP_MASK] = site;
    return site;
  }
}

import type { Lap } from './settings.ts';

/** Finer readings would only lengthen the laps of a game that waits on the clock. */
const READING_GRAIN_MS = 0.05;
/** A turn that reads the clock this often is waiting for it, and lasts as long whoever has the core. */
const WAITING_READINGS = 1000;

/** Says how long a game's turns take on this computer. */
export interface Stopwatch {
  /** The time that the current turn has taken so far. */
  readMs(): number;
  /** Ends the turn, and gives its cost. */
  lap(): number;
}

/** Times the game as it runs, and notes in `laps` all that the game could learn of that. */
export class LiveStopwatch implements Stopwatch {
  /** The time that `limit` has left out, because the thread did not have the processor. */
  lostMs = 0;
  readonly #now: () => number;
  readonly #laps: Lap[] | undefined;
  #lap: Lap = [0];
  #readings = 0;
  #lastReadMs = 0;
  #limitedMs = 0;
  #sinceMs: number | undefined;
  #isPaused = false;

  constructor(now: () => number, laps?: Lap[]) {
    this.#now = now;
    this.#laps = laps;
  }

  start(): void {
    this.#sinceMs = this.#now();
  }

  stop(): void {
    this.#lap[0] = this.#elapsedMs();
    this.#sinceMs = undefined;
  }

  /** Does nothing between tasks, and so does the `resume` that follows it. */
  pause(): void {
    this.#isPaused = this.#sinceMs !== undefined;
    this.stop();
  }

  resume(): void {
    if (this.#isPaused) this.start();
    this.#isPaused = false;
  }

  /** For work that was timed in another run. */
  add(costMs: number): void {
    this.#lap[0] += costMs;
  }

  /** The turn's work since the last such call took no more than `cpuMs` of the processor. */
  limit(cpuMs: number): void {
    const lostMs = Math.max(0, this.#lap[0] - this.#limitedMs - cpuMs);
    this.lostMs += lostMs;
    this.#lap[0] -= lostMs;
    this.#limitedMs = this.#lap[0];
  }

  readMs(): number {
    const elapsedMs = this.#elapsedMs();
    if (elapsedMs - this.#lastReadMs >= READING_GRAIN_MS) {
      this.#lastReadMs = elapsedMs;
      this.#lap.push(this.#readings, elapsedMs);
    }
    this.#readings++;
    return this.#lastReadMs;
  }

  lap(): number {
    const lap = this.#lap;
    if (this.#readings >= WAITING_READINGS) lap[0] = Math.max(lap[0], this.#lastReadMs);
    this.#laps?.push(lap);
    this.#lap = [0];
    this.#limitedMs = 0;
    this.#readings = 0;
    this.#lastReadMs = 0;
    return lap[0];
  }

  #elapsedMs(): number {
    return this.#lap[0] + (this.#sinceMs === undefined ? 0 : this.#now() - this.#sinceMs);
  }
}

/** Gives the times of an earlier run, however much slower instruments make this one. */
export class ReplayedStopwatch implements Stopwatch {
  readonly #laps: Lap[];
  #turns = 0;
  #readings = 0;
  #next = 1;
  #lastReadMs = 0;

  constructor(laps: Lap[]) {
    this.#laps = laps;
  }

  readMs(): number {
    const lap = this.#lap;
    if (lap[this.#next] === this.#readings++) {
      this.#lastReadMs = lap[this.#next + 1] ?? 0;
      this.#next += 2;
    }
    return this.#lastReadMs;
  }

  lap(): number {
    const [costMs] = this.#lap;
    this.#turns++;
    this.#readings = 0;
    this.#next = 1;
    this.#lastReadMs = 0;
    return costMs;
  }

  /** A game that does not repeat itself may outlast the laps, which then start again. */
  get #lap(): Lap {
    return this.#laps[this.#turns % this.#laps.length] ?? [0];
  }
}

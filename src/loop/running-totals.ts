/** Where the time went. Always: `realMs` = `simulatedMs` + `pendingMs` + `droppedMs`. */
export interface Totals {
  /** Updates so far. */
  ticks: number;
  /** Real time while running, multiplied by the time scale. */
  realMs: number;
  /** Game time given to `update`. */
  simulatedMs: number;
  /** Time on its way to the game: about a step at most, and below zero if a tick ran early. */
  pendingMs: number;
  /** Time that the game will never get. Negative when the game outruns the clock. */
  droppedMs: number;
  /** Real time, not scaled, that the game slept through: on a hidden page, or with the machine. */
  awayMs: number;
}

/** Accounts for every millisecond. Time comes in as pending, and leaves as simulated or as dropped. */
export class RunningTotals implements Totals {
  ticks = 0;
  realMs = 0;
  simulatedMs = 0;
  pendingMs = 0;
  droppedMs = 0;
  awayMs = 0;

  /** Counts scaled real time that has gone by. */
  pass(ms: number): void {
    this.realMs += ms;
    this.pendingMs += ms;
  }

  /** Counts time that the game was given. */
  simulate(ms: number, ticks: number): void {
    this.ticks += ticks;
    this.simulatedMs += ms;
    this.pendingMs -= ms;
  }

  /** Counts time that will never be simulated. */
  drop(ms: number): void {
    this.droppedMs += ms;
    this.pendingMs -= ms;
  }

  /** Notes real time that the game slept through. */
  away(ms: number): void {
    this.awayMs += ms;
  }
}

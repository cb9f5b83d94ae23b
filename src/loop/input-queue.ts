type Stamped = [event: unknown, timeMs: number];

/** Holds input until the tick that it belongs to, so that each event reaches exactly one. */
export class InputQueue {
  readonly events: Stamped[] = [];

  /** Takes out the events stamped `untilMs` or earlier, oldest first. */
  take(untilMs: number): Stamped[] {
    // Devices report with different delays, so events do not come in order.
    const events = this.events.sort((a, b) => a[1] - b[1]);
    return events.splice(0, events.filter((event) => event[1] <= untilMs).length);
  }
}

interface Stamped<Input> {
  event: Input;
  timeMs: number;
}

/** Holds input until the tick that it belongs to, so that each event reaches exactly one. */
export class InputQueue<Input> {
  readonly #events: Stamped<Input>[] = [];

  get isEmpty(): boolean {
    return this.#events.length === 0;
  }

  /** Devices report with different delays, so events are sorted as they come. */
  push(event: Input, timeMs: number): void {
    const events = this.#events;
    let index = events.length;
    while ((events[index - 1]?.timeMs ?? -Infinity) > timeMs) index--;
    events.splice(index, 0, { event, timeMs });
  }

  /** Hands over the events stamped `untilMs` or earlier, oldest first. */
  drain(untilMs: number, deliver: (event: Input, timeMs: number) => void): void {
    const later = this.#events.findIndex(({ timeMs }) => timeMs > untilMs);
    for (const { event, timeMs } of this.#events.splice(0, later < 0 ? Infinity : later)) {
      deliver(event, timeMs);
    }
  }
}

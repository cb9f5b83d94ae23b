import type { Pc } from '../machine.ts';

/** Walks forward through a screen's refreshes, the first of which is at time 0. */
export class Refreshes {
  /** The latest refresh that has been reached. */
  lastMs = 0;
  nextMs: number;
  readonly #recordedMs: Float64Array | undefined;
  /** Changes of monitor still to come, soonest last. */
  readonly #moves: { atS: number; refreshHz: number }[];
  #refreshHz: number;
  #count = 0;

  constructor({ events, refreshHz, frameTimesMs }: Pc) {
    this.#recordedMs = frameTimesMs;
    this.#moves = events.filter((event) => event.type === 'monitor').sort((a, b) => b.atS - a.atS);
    this.#refreshHz = refreshHz;
    this.nextMs = this.#periodMs();
  }

  advanceTo(timeMs: number): void {
    while (this.nextMs <= timeMs) {
      this.lastMs = this.nextMs;
      this.nextMs += this.#periodMs();
    }
  }

  /** A recording starts again when it runs out. */
  #periodMs(): number {
    const recordedMs = this.#recordedMs;
    if (recordedMs) return recordedMs[this.#count++ % recordedMs.length] as number;
    for (let move = this.#moves.at(-1); move && 1000 * move.atS <= this.lastMs; ) {
      this.#refreshHz = move.refreshHz;
      this.#moves.pop();
      move = this.#moves.at(-1);
    }
    return 1000 / this.#refreshHz;
  }
}

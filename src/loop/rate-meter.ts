import type { Game } from './game.ts';

export interface Rates {
  /** Frames per second. */
  fps: number;
  /** Ticks per second. */
  tps: number;
  /** Game seconds per real second. */
  gameSpeed: number;
}

const WINDOW_MS = 1000;

/** Works the rates out when they are read, at most once a second, so that frames pay nothing. */
export class RateMeter {
  readonly #game: Game;
  #rates: Rates = { fps: 0, tps: 0, gameSpeed: 0 };
  #from = { timeMs: 0, frames: 0, ticks: 0, simulatedMs: 0 };

  constructor(game: Game) {
    this.#game = game;
  }

  /** Opens a new window. */
  restart(timeMs: number): void {
    const { frame, totals } = this.#game;
    this.#from = { ...totals, timeMs, frames: frame.count };
  }

  read(): Rates {
    const { host, frame, totals } = this.#game;
    const from = this.#from;
    const nowMs = host.now();
    if (nowMs - from.timeMs >= WINDOW_MS) {
      // While frames flow, a window that ends on one holds no part of a frame.
      const untilMs = nowMs - frame.timeMs < WINDOW_MS / 4 ? frame.timeMs : nowMs;
      const spanMs = untilMs - from.timeMs;
      this.#rates = {
        fps: (1000 * (frame.count - from.frames)) / spanMs,
        tps: (1000 * (totals.ticks - from.ticks)) / spanMs,
        gameSpeed: (totals.simulatedMs - from.simulatedMs) / spanMs,
      };
      this.restart(untilMs);
    }
    return this.#rates;
  }
}

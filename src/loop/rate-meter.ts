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
/** With no frame for this long, frames have stopped. */
const IDLE_MS = 250;

/** Works the rates out when they are read, at most once a second, so that frames pay nothing. */
export function createRateMeter({ host, frame, totals }: Game): () => Rates {
  let rates: Rates = { fps: 0, tps: 0, gameSpeed: 0 };
  let from = { ...frame, ...totals, timeMs: host.now() };
  return () => {
    const nowMs = host.now();
    // While frames flow, a window that ends on one holds no part of a frame.
    const timeMs = nowMs - frame.timeMs < IDLE_MS ? frame.timeMs : nowMs;
    const spanMs = timeMs - from.timeMs;
    if (nowMs - from.timeMs >= WINDOW_MS) {
      rates = {
        fps: (1000 * (frame.count - from.count)) / spanMs,
        tps: (1000 * (totals.ticks - from.ticks)) / spanMs,
        gameSpeed: (totals.simulatedMs - from.simulatedMs) / spanMs,
      };
      from = { ...frame, ...totals, timeMs };
    }
    return rates;
  };
}

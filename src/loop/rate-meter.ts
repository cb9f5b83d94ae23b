import type { Frame } from './frame.ts';
import type { LoopParts } from './models/model.ts';
import type { Totals } from './running-totals.ts';

export interface Rates {
  /** Frames per second. */
  fps: number;
  /** Ticks per second. */
  tps: number;
  /** Game seconds per real second. */
  gameSpeed: number;
}

/** Takes whether a frame is on its way. */
export type RateMeter = (awaited: boolean) => Rates;

/** A second, less what its first and last frames may fall short of it by. */
const WINDOW_MS = 950;
/** With a frame this long overdue, frames have stopped. */
const IDLE_MS = 250;

export const NO_RATES: Rates = { fps: 0, tps: 0, gameSpeed: 0 };

/** Works the rates out when they are read, once a second at most, so that frames pay nothing. */
export function createRateMeter({ host, cap, frame, totals, time }: LoopParts): RateMeter {
  const read = (awaited: boolean): Frame & Totals => ({
    ...frame,
    ...totals,
    // While frames flow, a window that ends on one holds no part of a frame.
    timeMs:
      Math.abs(host.now() - frame.timeMs) <
      IDLE_MS + (awaited ? 2 * Math.max(cap.periodMs, frame.rawDeltaMs) : 0)
        ? frame.timeMs
        : host.now(),
    // The part step counts too: whole ticks alone would put the speed out by one in sixty.
    simulatedMs: totals.simulatedMs + Math.min(totals.pendingMs, time.stepMs),
  });
  let rates = NO_RATES;
  let from = read(false);
  return (awaited) => {
    const to = read(awaited);
    const spanMs = to.timeMs - from.timeMs;
    if (spanMs >= WINDOW_MS) {
      rates = {
        fps: (1000 * (to.count - from.count)) / spanMs,
        tps: (1000 * (to.ticks - from.ticks)) / spanMs,
        gameSpeed: (to.simulatedMs - from.simulatedMs) / spanMs,
      };
      from = to;
    }
    return rates;
  };
}

import { FrameStarts } from '../../common/frame-start.ts';
import { type Display, DisplayRefreshes, type Hitch } from '../display.ts';
import { IS_WINDOW } from './scope.ts';

/** How often a browser wakes the timers of a hidden page. Those of workers go on as ever. */
const HIDDEN_WAKE_MS = 1000;

/** What a clock's frames, timers and readings depend on. */
export interface Timing {
  /** When the next frame starts, on a thread that is free from `freeMs`. */
  frameDueMs(freeMs: number): number;
  /** Takes the frame that starts at `nowMs`, and gives its timestamp. */
  takeFrame(nowMs: number): number;
  /** When a timer that is set at `nowMs` really wakes. */
  wakeMs(nowMs: number, delayMs: number): number;
  /** The first moment, from `timeMs` on, at which the thread can run. */
  runnableAtMs(timeMs: number): number;
  /** The time that the current turn has taken so far. */
  workedMs(): number;
  /** What the game is told when the time is `timeMs`. */
  read(timeMs: number): number;
}

/** A display on a computer whose work takes no time, and whose timers and clock are exact. */
export class DisplayTiming implements Timing {
  readonly #display: Display;
  readonly #frameStarts: FrameStarts;

  constructor(display: Display, startMs: number) {
    const refreshes = new DisplayRefreshes(display);
    refreshes.advanceTo(startMs);
    this.#display = display;
    this.#frameStarts = new FrameStarts(refreshes);
  }

  frameDueMs(freeMs: number): number {
    const dueMs = this.#frameStarts.dueMs(freeMs);
    const { hidden } = this.#display;
    const runnableAtMs = isIn(hidden, dueMs)
      ? hidden.atMs + hidden.durationMs
      : this.runnableAtMs(dueMs);
    return runnableAtMs === dueMs ? dueMs : this.#frameStarts.dueMs(runnableAtMs);
  }

  takeFrame(nowMs: number): number {
    return this.#frameStarts.take(nowMs);
  }

  wakeMs(nowMs: number, delayMs: number): number {
    return nowMs + delayMs;
  }

  runnableAtMs(timeMs: number): number {
    const { hidden, hitches } = this.#display;
    if (IS_WINDOW && isIn(hidden, timeMs)) {
      return hidden.atMs + Math.ceil((timeMs - hidden.atMs) / HIDDEN_WAKE_MS) * HIDDEN_WAKE_MS;
    }
    const hitch = hitches.find((one) => isIn(one, timeMs));
    return hitch ? hitch.atMs + hitch.durationMs : timeMs;
  }

  workedMs(): number {
    return 0;
  }

  read(timeMs: number): number {
    return timeMs;
  }
}

function isIn(spell: Hitch | undefined, timeMs: number): spell is Hitch {
  return spell !== undefined && timeMs >= spell.atMs && timeMs < spell.atMs + spell.durationMs;
}

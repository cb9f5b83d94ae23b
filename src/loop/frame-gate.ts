import { Game } from './game.ts';
import type { Cancel, Display } from './host.ts';
import { display } from './pacers/display.ts';
import type { Wait } from './pacers/pacer.ts';
import { type Capped, PAGE_CAP, type PageCap } from './page-cap.ts';
import { systemHost } from './system-host.ts';

export interface Limit {
  maxFps: number;
  capMode: 'exact' | 'even';
}

/** The browser counts its handles up from 1, and would take two months at 240 Hz to get here. */
const FIRST_HANDLE = 2 ** 30;

/** Stands in for `requestAnimationFrame`, and runs all of a page's callbacks on the same frames. */
export class FrameGate implements PageCap {
  readonly native: Display;
  periodMs = 0;
  readonly #original = { requestAnimationFrame, cancelAnimationFrame };
  readonly #limits = new Set<Limit>();
  readonly #callbacks = new Map<number, FrameRequestCallback>();
  readonly #game: Game;
  readonly #wait: Wait;
  #cancelWait: Cancel | undefined;
  #nextHandle = FIRST_HANDLE;

  /** The page's one gate. */
  static ofPage(): FrameGate {
    return (requestAnimationFrame as Capped<FrameGate>)[PAGE_CAP] ?? new FrameGate();
  }

  private constructor() {
    const { requestAnimationFrame, cancelAnimationFrame } = this.#original;
    this.native = {
      request: (callback) => requestAnimationFrame(callback),
      cancel: (handle) => cancelAnimationFrame(handle),
    };
    this.#game = new Game({ ...systemHost(), display: this.native }, {}, () => {});
    this.#wait = display(this.#game, this.#runFrame);
    for (const request of [requestAnimationFrame, this.request]) {
      Object.defineProperty(request, PAGE_CAP, { value: this });
    }
  }

  /** Adds a limit, or takes note that it has changed. */
  hold(limit: Limit): void {
    if (this.#limits.size === 0) {
      globalThis.requestAnimationFrame = this.request;
      globalThis.cancelAnimationFrame = this.cancel;
    }
    this.#limits.add(limit);
    this.#aim();
  }

  release(limit: Limit): void {
    this.#limits.delete(limit);
    this.#aim();
    this.#stepAside();
  }

  readonly request = (callback: FrameRequestCallback): number => {
    // The browser has its own words for a callback that is not a function.
    if (this.#limits.size === 0 || typeof callback !== 'function') {
      return this.native.request(callback);
    }
    this.#callbacks.set(this.#nextHandle, callback);
    this.#cancelWait ??= this.#wait();
    return this.#nextHandle++;
  };

  readonly cancel = (handle: number): void => {
    if (!this.#callbacks.delete(handle)) this.native.cancel(handle);
    if (this.#callbacks.size > 0) return;
    this.#cancelWait?.();
    this.#cancelWait = undefined;
    this.#stepAside();
  };

  /** An even cap rounds down, so the lowest rate is met evenly if any limit asks for that. */
  #aim(): void {
    const limits = [...this.#limits];
    this.periodMs = 1000 / Math.min(...limits.map(({ maxFps }) => maxFps));
    this.#game.periodMs = this.periodMs;
    this.#game.settings.capMode = limits.some(({ capMode }) => capMode === 'even')
      ? 'even'
      : 'exact';
  }

  readonly #runFrame = (timeMs: number): void => {
    this.#cancelWait = undefined;
    // What these callbacks ask for belongs to the next frame.
    const endHandle = this.#nextHandle;
    for (const [handle, callback] of this.#callbacks) {
      if (handle >= endHandle) break;
      this.#callbacks.delete(handle);
      try {
        callback(timeMs);
      } catch (error) {
        reportError(error);
      }
    }
    this.#stepAside();
  };

  /** Gives the globals back once no limit is left, unless other code has wrapped them since. */
  #stepAside(): void {
    if (this.#limits.size > 0) return;
    if (requestAnimationFrame === this.request) {
      globalThis.requestAnimationFrame = this.#original.requestAnimationFrame;
    }
    // Only the gate can cancel a callback that still waits in it.
    if (cancelAnimationFrame === this.cancel && this.#callbacks.size === 0) {
      globalThis.cancelAnimationFrame = this.#original.cancelAnimationFrame;
    }
  }
}

import type { Cancel, CappedLoop, Display } from './host.ts';
import { display } from './pacers/display.ts';
import { FrameCap } from './pacers/frame-cap.ts';
import type { Wait } from './pacers/pacer.ts';
import { DEFAULT_SETTINGS, type LoopSettings } from './settings.ts';
import { type Capped, systemHost } from './system-host.ts';

export interface Limit {
  maxFps: number;
  capMode: 'exact' | 'even';
}

/** The browser counts its handles up from 1, and would take two months at 240 Hz to get here. */
const FIRST_HANDLE = 2 ** 30;
/** A page's cap that is this close to a loop's is the same cap. */
const SAME_CAP = 0.999;

/** Stands in for `requestAnimationFrame`, and runs all of a page's callbacks on the same frames. */
export class FrameGate implements Display {
  readonly #original = { requestAnimationFrame, cancelAnimationFrame };
  readonly #limits = new Set<Limit>();
  readonly #callbacks = new Map<number, FrameRequestCallback>();
  readonly #settings: LoopSettings = { ...DEFAULT_SETTINGS };
  readonly #native: Display;
  readonly #cap: FrameCap;
  readonly #wait: Wait;
  /** Set while a frame is on its way. */
  #cancelWait: Cancel | undefined;
  #inFrame = false;
  #nextHandle = FIRST_HANDLE;

  /** The page's one gate. */
  static ofPage(): FrameGate {
    return (requestAnimationFrame as Capped<FrameGate>).looplab ?? new FrameGate();
  }

  private constructor() {
    const host = systemHost();
    // The gate's own frames must not come through the gate.
    this.#native = { ...(host.display as Display), meet: () => undefined };
    this.#cap = new FrameCap(host, this.#settings);
    this.#wait = display(
      { host: { ...host, display: this.#native }, settings: this.#settings, cap: this.#cap },
      this.#runFrame,
    );
    for (const request of [requestAnimationFrame, this.request]) {
      Object.defineProperty(request, 'looplab', { value: this });
    }
  }

  /**
   * A loop that picked its frames from among the page's would come out uneven. So it either shares
   * them all, or meets the lower of the two caps on the screen's own.
   */
  meet({ settings, cap }: CappedLoop): Display {
    const pageMs = this.#cap.periodMs;
    const shares = settings.capMode === 'exact' && pageMs > cap.ownMs * SAME_CAP;
    cap.meet(Math.max(cap.ownMs, pageMs), shares);
    return shares ? this : this.#native;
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
      return this.#native.request(callback);
    }
    this.#callbacks.set(this.#nextHandle, callback);
    if (!this.#cancelWait) this.#schedule();
    return this.#nextHandle++;
  };

  readonly cancel = (handle: number): void => {
    if (!this.#callbacks.delete(handle)) this.#native.cancel(handle);
    if (this.#callbacks.size > 0) return;
    this.#cancelWait?.();
    this.#cancelWait = undefined;
    this.#stepAside();
  };

  /** An even cap rounds down, so the lowest rate is met evenly if any limit asks for that. */
  #aim(): void {
    const limits = [...this.#limits];
    const even = limits.some(({ capMode }) => capMode === 'even');
    this.#settings.capMode = even ? 'even' : 'exact';
    this.#cap.aim(1000 / Math.min(...limits.map(({ maxFps }) => maxFps)));
    this.#schedule();
  }

  /** A frame that is under way asks for the next one as it ends. */
  #schedule(): void {
    if (this.#callbacks.size > 0 && !this.#inFrame) this.#cancelWait = this.#wait();
  }

  readonly #runFrame = (timeMs: number): void => {
    this.#cancelWait = undefined;
    this.#inFrame = true;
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
    this.#inFrame = false;
    this.#schedule();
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

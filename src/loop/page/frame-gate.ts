import type { Cancel, CappedLoop, Display } from '../host.ts';
import { display } from '../pacers/display.ts';
import { FrameCap } from '../pacers/frame-cap.ts';
import type { Wait } from '../pacers/pacer.ts';
import { DEFAULT_SETTINGS, type LoopSettings } from '../settings.ts';
import { type Capped, systemHost } from '../system-host.ts';
import { CallbackQueue } from './callback-queue.ts';
import { announceCap, type CapInForce, NO_CAP } from './cap-in-force.ts';
import { type FrameSource, frameSource } from './frame-source.ts';
import { SplitFrame } from './split-frame.ts';

export interface Limit extends CapInForce {
  maxFps: number;
  capMode: 'exact' | 'even';
}

/** The browser counts its handles up from 1, and would take two months at 240 Hz to get here. */
const FIRST_HANDLE = 2 ** 30;
/** A page's cap that is this close to a loop's is the same cap. */
const SAME_CAP = 0.999;
/** Promises settle between this many of a frame's callbacks. Each costs a request to the browser. */
const MAX_PARTS = 128;

/** Stands in for `requestAnimationFrame`, and runs all of a page's callbacks on the same frames. */
export class FrameGate implements Display {
  readonly #original: Omit<FrameSource, 'performance'>;
  readonly #limits = new Set<Limit>();
  readonly #callbacks = new CallbackQueue(FIRST_HANDLE);
  readonly #settings: LoopSettings = { ...DEFAULT_SETTINGS };
  readonly #native: Display;
  readonly #frame: SplitFrame;
  readonly #cap: FrameCap;
  readonly #wait: Wait;
  /** Set while a frame is on its way. */
  #cancelWait: Cancel | undefined;
  #inFrame = false;

  /** The page's one gate. */
  static ofPage(): FrameGate {
    return (frameSource().requestAnimationFrame as Capped<FrameGate>).looplab ?? new FrameGate();
  }

  private constructor() {
    const { requestAnimationFrame, cancelAnimationFrame, performance } = frameSource();
    this.#original = { requestAnimationFrame, cancelAnimationFrame };
    this.#native = {
      request: (callback) => requestAnimationFrame(callback),
      cancel: (handle) => cancelAnimationFrame(handle),
    };
    this.#frame = new SplitFrame(this.#native);
    const system = systemHost();
    const screen: Display = {
      request: (start) => {
        this.#frame.request(start, this.#parts);
        // Only one request is ever open, so it needs no handle of its own.
        return 0;
      },
      cancel: () => this.#frame.cancel(),
      restarts: !!system.display?.restarts,
    };
    const host = { ...system, now: performance.now.bind(performance), display: screen };
    this.#cap = new FrameCap(host, this.#settings);
    this.#wait = display({ host, settings: this.#settings, cap: this.#cap }, this.#runFrame);
    for (const request of [requestAnimationFrame, this.request]) {
      Object.defineProperty(request, 'looplab', { value: this });
    }
  }

  /** The time between the page's frames that its caps ask for. */
  get periodMs(): number {
    return this.#cap.periodMs;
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
      const source = frameSource();
      source.requestAnimationFrame = this.request;
      source.cancelAnimationFrame = this.cancel;
      this.#frame.takeOver();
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
    const handle = this.#callbacks.add(callback);
    if (this.#cancelWait) this.#frame.noteRequest(this.#parts);
    else this.#schedule();
    return handle;
  };

  readonly cancel = (handle: number): void => {
    if (!this.#callbacks.delete(handle)) this.#native.cancel(handle);
    if (this.#callbacks.size > 0) return;
    this.#cancelWait?.();
    this.#cancelWait = undefined;
    this.#stepAside();
  };

  get #parts(): number {
    return Math.min(this.#callbacks.size, MAX_PARTS);
  }

  /** An even cap rounds down, so the lowest rate is met evenly if any limit asks for that. */
  #aim(): void {
    const limits = [...this.#limits];
    const even = limits.some(({ capMode }) => capMode === 'even');
    this.#settings.capMode = even ? 'even' : 'exact';
    // Between equal caps the game's own gives the reason, as it would hold without the other.
    const isOwn = ({ cause }: Limit): number => Number(cause === 'game');
    const [lowest = NO_CAP] = limits
      .filter((limit) => limit.maxFps < Infinity || !isOwn(limit))
      .sort((a, b) => a.maxFps - b.maxFps || isOwn(b) - isOwn(a));
    this.#cap.aim(1000 / lowest.maxFps);
    this.#schedule();
    announceCap(lowest);
  }

  /** A frame that is under way asks for the next one as it ends. */
  #schedule(): void {
    if (this.#callbacks.size > 0 && !this.#inFrame) this.#cancelWait = this.#wait();
  }

  readonly #runFrame = (timeMs: number): void => {
    this.#cancelWait = undefined;
    this.#inFrame = true;
    this.#frame.run(this.#callbacks.run(timeMs), this.#endFrame);
  };

  readonly #endFrame = (): void => {
    this.#inFrame = false;
    this.#schedule();
    this.#stepAside();
  };

  /** Gives the globals back once no limit is left, unless other code has wrapped them since. */
  #stepAside(): void {
    if (this.#limits.size > 0) return;
    const source = frameSource();
    if (source.requestAnimationFrame === this.request) {
      source.requestAnimationFrame = this.#original.requestAnimationFrame;
    }
    // Only the gate can cancel a callback that still waits in it.
    if (source.cancelAnimationFrame === this.cancel && this.#callbacks.size === 0) {
      source.cancelAnimationFrame = this.#original.cancelAnimationFrame;
    }
  }
}

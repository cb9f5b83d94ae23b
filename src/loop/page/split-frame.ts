import type { Display } from '../host.ts';

/**
 * A browser settles promises after each frame callback, and a script cannot do that itself. So this
 * asks for several callbacks on one refresh, and carries a frame's work on in each.
 */
export class SplitFrame {
  readonly #display: Display;
  #handles: number[] = [];
  #start: FrameRequestCallback | undefined;
  #resume: (() => void) | undefined;
  /** Until one refresh has gone by, the browser may hold callbacks that the page gave it earlier. */
  #takingOver = true;
  #takeOverHandle: number | undefined;

  constructor(display: Display) {
    this.#display = display;
  }

  /** The callbacks still to come on this refresh. */
  get partsLeft(): number {
    return this.#handles.length;
  }

  /** Asks for `parts` callbacks on the next refresh. The first calls `start`. */
  request(start: FrameRequestCallback, parts: number): void {
    this.#cancelParts();
    this.#start = start;
    if (this.#takingOver) {
      this.#takeOverHandle ??= this.#display.request(() => {
        this.#takingOver = false;
      });
    }
    this.#addParts(parts);
  }

  /** Says that the page has been using the browser's own callbacks again. */
  takeOver(): void {
    this.#takingOver = true;
    this.#takeOverHandle = undefined;
  }

  /**
   * Says that the page has asked for another callback, which makes `parts` in all. While taking over,
   * it may have asked from one that the browser is running on this very refresh. That must not run
   * twice, so the request is made anew, for the next.
   */
  noteRequest(parts: number): void {
    if (!this.#start) return;
    if (this.#takingOver) this.#cancelParts();
    this.#addParts(parts);
  }

  /** Called from `start`. Runs `work` up to a `yield` in each part, and all the rest in the last. */
  run(work: Iterator<void>, onEnd: () => void): void {
    this.#resume = () => {
      while (!work.next().done) if (this.partsLeft > 0) return;
      this.#resume = undefined;
      this.#cancelParts();
      onEnd();
    };
    this.#resume();
  }

  /** Withdraws a request. A frame that has started still runs to its end. */
  cancel(): void {
    if (this.#resume) return;
    this.#cancelParts();
    if (this.#takeOverHandle !== undefined) this.#display.cancel(this.#takeOverHandle);
    this.#start = this.#takeOverHandle = undefined;
  }

  #addParts(parts: number): void {
    while (this.partsLeft < parts) this.#handles.push(this.#display.request(this.#onPart));
  }

  #cancelParts(): void {
    for (const handle of this.#handles.splice(0)) this.#display.cancel(handle);
  }

  readonly #onPart = (timeMs: number): void => {
    const start = this.#start;
    this.#start = undefined;
    this.#handles.shift();
    if (start) start(timeMs);
    else this.#resume?.();
  };
}

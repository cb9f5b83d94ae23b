/** A page's frame callbacks, held back from the browser until their frame. */
export class CallbackQueue {
  readonly #callbacks = new Map<number, FrameRequestCallback>();
  #nextHandle: number;

  /** Handles count up from `firstHandle`, which keeps them apart from the browser's. */
  constructor(firstHandle: number) {
    this.#nextHandle = firstHandle;
  }

  get size(): number {
    return this.#callbacks.size;
  }

  add(callback: FrameRequestCallback): number {
    this.#callbacks.set(this.#nextHandle, callback);
    return this.#nextHandle++;
  }

  delete(handle: number): boolean {
    return this.#callbacks.delete(handle);
  }

  /** Runs the callbacks that are waiting, and yields between one and the next. */
  *run(timeMs: number): Generator<void> {
    let isFirst = true;
    for (const [handle, callback] of [...this.#callbacks]) {
      if (!isFirst && this.#callbacks.has(handle)) yield;
      isFirst = false;
      try {
        if (this.#callbacks.delete(handle)) callback(timeMs);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

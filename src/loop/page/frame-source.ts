/** Where a page's frames and time come from. */
export interface FrameSource {
  requestAnimationFrame(callback: FrameRequestCallback): number;
  cancelAnimationFrame(handle: number): void;
  readonly performance: { now(): number };
}

/** What a locked page has under the global `LOCK`, for every copy of the library to find. */
export interface PageLock {
  /** Steps in a second. */
  readonly rate: number;
  /** How many have ended. */
  readonly steps: number;
  /** The functions that the lock stands in for. A cap replaces these, and so paces whole frames. */
  readonly source: FrameSource;
  /** Keeps the lock on until the function that it returns is called. */
  hold(): () => void;
}

export const LOCK = /* @__PURE__ */ Symbol.for('looplab.lockFrames');

export function pageLock(): PageLock | undefined {
  return Reflect.get(globalThis, LOCK);
}

/** The page's globals, or what lies beneath them while it is locked. */
export function frameSource(): FrameSource {
  return pageLock()?.source ?? globalThis;
}

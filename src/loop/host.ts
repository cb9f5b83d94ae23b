/** Withdraws a callback or a listener. */
export type Cancel = () => void;

/** A source of frame callbacks, shaped like `requestAnimationFrame`. */
export interface Display {
  request(callback: (timeMs: number) => void): number;
  cancel(handle: number): void;
}

/** The clock and scheduler that a loop runs on. It touches the outside world in no other way. */
export interface Host {
  /** Monotonic time, in milliseconds. */
  now(): number;
  /** Left out where there is no screen. */
  readonly display?: Display | undefined;
  /** A plain timer, with all the coarseness of `setTimeout`. */
  setTimer(callback: () => void, delayMs: number): Cancel;
  /** The finest wait that uses no CPU. A delay of zero or less only lets other work run first. */
  sleep(callback: () => void, delayMs: number): Cancel;
  /** Busy-waits until `now()` reaches `timeMs`. */
  spinUntil(timeMs: number): void;
  /** Tells `listener` whether the game is hidden: at once, and again at every change. */
  watchHidden?(listener: (hidden: boolean) => void): Cancel;
}

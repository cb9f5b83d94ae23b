/** Withdraws a callback or a listener. */
export type Cancel = () => void;

/** A source of frame callbacks, shaped like `requestAnimationFrame`. */
export interface Display {
  request(callback: (timeMs: number) => void): number;
  cancel(handle: number): void;
  /** True if callbacks leave the refresh grid after a gap, so that a cap must not sleep. */
  readonly restarts?: boolean;
  /** Lets a loop's cap meet the page's, if it has one, and gives the callbacks to use then. */
  meet?(loop: CappedLoop): Display | undefined;
}

/** What `capFrames` sees of a loop, which may come from another copy of the library. */
export interface CappedLoop {
  readonly settings: { readonly capMode: string };
  readonly cap: { readonly ownMs: number; meet(periodMs: number, met?: boolean): void };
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

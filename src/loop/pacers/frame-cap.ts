import { DisplayClock } from '../display-clock.ts';
import type { Host } from '../host.ts';
import type { LoopSettings } from '../settings.ts';
import { AutoCap } from './auto-cap.ts';

/** An exact cap this close to a divisor of the refresh rate takes the divisor's even cadence. */
const EXACT_TOLERANCE = 0.0005;
/** An even cap may be exceeded by 1%, so that 60 does not become 30 on a 60.05 Hz screen. */
const EVEN_ALLOWANCE = 0.99;

/** Chooses the refreshes to draw on: the one nearest each deadline, with the difference carried. */
export class FrameCap {
  /** Whether there is any cap to meet. */
  active = false;
  /** The time between frames that it aims for, which an even or automatic cap makes longer. */
  periodMs = 0;
  /** The time between frames that the loop asks for, whatever the page's cap. */
  ownMs = 0;
  /** When the refresh for the next frame is due. It is a field, as V8 may box what a call returns. */
  dueMs = 0;
  clock: DisplayClock = new DisplayClock();
  readonly #host: Host;
  readonly #settings: Readonly<LoopSettings>;
  readonly #auto = new AutoCap();
  #askedMs = 0;
  /** Time since the last frame. It starts long, so that the first is drawn at once. */
  #waitedMs = Infinity;
  #carriedMs = 0;
  #intervalMs = 0;

  constructor(host: Host, settings: Readonly<LoopSettings>) {
    this.#host = host;
    this.#settings = settings;
  }

  /** Says that callbacks have stopped, or now come from somewhere else. */
  restart(): void {
    this.#waitedMs = Infinity;
    this.clock = new DisplayClock();
  }

  /** Takes the time between frames that the loop asks for; 0 for as little as can be. */
  aim(periodMs: number): void {
    this.ownMs = this.periodMs = periodMs;
    this.meet(periodMs);
  }

  /** Takes the longer of its own period and the page's. If `met`, it is offered only such frames. */
  meet(periodMs: number, met?: boolean): void {
    this.#askedMs = periodMs;
    this.active = !met && (periodMs > 0 || this.#settings.capMode === 'auto');
    if (!this.active) this.periodMs = periodMs;
  }

  /** Takes a refresh, and runs a frame on it unless it is to pass. */
  offer(timeMs: number, run: (timeMs: number) => void): boolean {
    const { clock } = this;
    clock.observe(timeMs);
    if (this.active && !this.#admits()) return false;
    run(timeMs);
    // The common frame has no need of the time.
    if (clock.locked && (this.#settings.capMode === 'auto' || clock.refreshes > 1))
      this.#review(this.#host.now() - timeMs);
    return true;
  }

  #admits(): boolean {
    const { clock } = this;
    this.periodMs = this.#askedMs;
    const even = clock.locked && this.#makeEven();
    this.#waitedMs += clock.locked ? clock.refreshes * clock.periodMs : clock.deltaMs;
    const halfRefreshMs = (clock.locked ? clock.periodMs : clock.deltaMs) / 2;
    // More than this comes of missed refreshes, and repaying it would make a short interval. But a
    // coarse clock gives a run of callbacks one timestamp, and those have only the carry to go on.
    const limitMs = clock.locked ? halfRefreshMs : this.periodMs;
    if (clock.deltaMs) this.#carriedMs = Math.min(this.#carriedMs, limitMs);

    const spareMs = this.#waitedMs + this.#carriedMs - this.periodMs;
    if (spareMs < -halfRefreshMs) return false;
    this.#carriedMs = even || spareMs === Infinity ? 0 : spareMs;
    this.#intervalMs = this.#waitedMs;
    this.#waitedMs = 0;
    return true;
  }

  /** Works out `dueMs`. It needs a locked clock. */
  plan(): void {
    const { clock } = this;
    const leftMs = this.periodMs - this.#waitedMs - this.#carriedMs;
    this.dueMs =
      clock.timeMs - clock.errorMs + Math.round(leftMs / clock.periodMs) * clock.periodMs;
  }

  /** Takes the time that the last frame's work took. */
  #review(workMs: number): void {
    if (workMs > this.clock.periodMs) this.clock.excuseGap();
    if (this.#settings.capMode === 'auto')
      this.#auto.record(this.#intervalMs, this.periodMs, workMs, this.clock.periodMs);
  }

  /** Makes the period a whole number of refreshes, and says so, if it is to be one. */
  #makeEven(): boolean {
    const { clock } = this;
    const autoMs = this.#settings.capMode === 'auto' ? this.#auto.periodMs : 0;
    const ratio = Math.max(this.#askedMs, autoMs, clock.periodMs) / clock.periodMs;
    const exact = this.#settings.capMode === 'exact';
    const divisor = exact ? Math.round(ratio) : Math.ceil(ratio * EVEN_ALLOWANCE);
    if (exact && Math.abs(ratio - divisor) >= ratio * EXACT_TOLERANCE) return false;
    this.periodMs = divisor * clock.periodMs;
    return true;
  }
}

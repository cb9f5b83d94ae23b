import type { Display } from '../host.ts';
import { AutoCap } from './auto-cap.ts';
import type { Pacer, Pacing } from './pacer.ts';

/** An exact cap this close to a divisor of the refresh rate takes the divisor's even cadence. */
const EXACT_TOLERANCE = 0.0005;
/** An even cap may be exceeded by this much, so that 60 does not become 30 on a 60.05 Hz screen. */
const EVEN_TOLERANCE = 0.01;

/** Draws on frame callbacks, and meets a cap by letting some of them pass. */
export class DisplayPacer implements Pacer {
  periodMs = 0;
  readonly #pacing: Pacing;
  readonly #display: Display;
  readonly #auto = new AutoCap();
  #handle = 0;
  /** Time saved up toward the next frame. */
  #creditMs = Infinity;
  /** Refreshes since the last frame. */
  #refreshes = 0;
  /** Whether the period is a whole number of refreshes. */
  #even = false;

  constructor(pacing: Pacing, display: Display) {
    this.#pacing = pacing;
    this.#display = display;
  }

  request(): void {
    this.#handle = this.#display.request(this.#onRefresh);
  }

  cancel(): void {
    this.#display.cancel(this.#handle);
  }

  readonly #onRefresh = (timeMs: number): void => {
    const pacing = this.#pacing;
    const { clock } = pacing;
    const auto = pacing.settings.capMode === 'auto';
    clock.observe(timeMs);
    this.#refreshes += clock.refreshes;
    if (pacing.periodMs === 0 && !auto) {
      this.periodMs = 0;
    } else if (!this.#isDue()) {
      this.request();
      return;
    }
    pacing.run(timeMs);
    if (clock.locked && (auto || clock.refreshes > 1)) this.#review(pacing.host.now() - timeMs);
    this.#refreshes = 0;
  };

  /** Picks the refresh nearest to each deadline, and carries the difference. */
  #isDue(): boolean {
    const { clock } = this.#pacing;
    this.#choosePeriod();
    const first = this.#creditMs === Infinity;
    const halfRefreshMs = (clock.locked ? clock.periodMs : clock.elapsedMs) / 2;
    this.#creditMs += clock.elapsedMs;
    const spareMs = this.#creditMs - this.periodMs;
    if (spareMs < -halfRefreshMs) return false;
    // Anything more is from missed refreshes, and repaying it would make a short interval.
    const carryMs = clock.locked ? halfRefreshMs : this.periodMs;
    this.#creditMs = first || this.#even ? 0 : Math.min(spareMs, carryMs);
    return true;
  }

  #choosePeriod(): void {
    const { clock, settings, periodMs } = this.#pacing;
    this.periodMs = periodMs;
    this.#even = false;
    if (!clock.locked) return;

    const { capMode } = settings;
    const wantedMs = capMode === 'auto' ? Math.max(periodMs, this.#auto.periodMs) : periodMs;
    const ratio = Math.max(1, wantedMs / clock.periodMs);
    const exact = capMode === 'exact';
    const divisor = exact ? Math.round(ratio) : Math.ceil(ratio * (1 - EVEN_TOLERANCE));
    this.#even = !exact || Math.abs(ratio - divisor) < ratio * EXACT_TOLERANCE;
    if (this.#even) this.periodMs = divisor * clock.periodMs;
  }

  #review(workMs: number): void {
    const { clock, settings } = this.#pacing;
    if (workMs > clock.periodMs) clock.excuseMiss();
    if (settings.capMode === 'auto') {
      this.#auto.record(this.#refreshes * clock.periodMs, this.periodMs, workMs, clock.periodMs);
    }
  }
}

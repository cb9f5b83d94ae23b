import type { Game } from '../game.ts';
import { AutoCap } from './auto-cap.ts';

/** An exact cap this close to a divisor of the refresh rate takes the divisor's even cadence. */
const EXACT_TOLERANCE = 0.0005;
/** An even cap may be exceeded by 1%, so that 60 does not become 30 on a 60.05 Hz screen. */
const EVEN_ALLOWANCE = 0.99;

/** Chooses the refreshes to draw on: the one nearest each deadline, with the difference carried. */
export class FrameCap {
  readonly #game: Game;
  readonly #auto = new AutoCap();
  /** Time since the last frame. It starts long, so that the first is drawn at once. */
  #waitedMs = Infinity;
  #carriedMs = 0;
  #intervalMs = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Whether the refresh that the clock has just seen gets a frame. */
  admits(): boolean {
    const game = this.#game;
    const { clock } = game;
    const evenMs = this.#evenPeriodMs();
    game.pacedMs = evenMs || game.periodMs;
    this.#waitedMs += clock.locked ? clock.refreshes * clock.periodMs : clock.deltaMs;

    const spareMs = this.#waitedMs + this.#carriedMs - game.pacedMs;
    const halfRefreshMs = (clock.locked ? clock.periodMs : clock.deltaMs) / 2;
    if (spareMs < -halfRefreshMs) return false;
    // More than this comes of missed refreshes, and repaying it would make a short interval.
    const limitMs = clock.locked ? halfRefreshMs : game.pacedMs;
    this.#carriedMs = evenMs || spareMs === Infinity ? 0 : Math.min(spareMs, limitMs);
    this.#intervalMs = this.#waitedMs;
    this.#waitedMs = 0;
    return true;
  }

  /** Takes the time that the last frame's work took. */
  review(workMs: number): void {
    const { clock, settings, pacedMs } = this.#game;
    // A refresh that the game was too slow for is no sign of a slower screen.
    if (workMs > clock.periodMs) clock.streak = 1;
    if (settings.capMode === 'auto') {
      this.#auto.record(this.#intervalMs, pacedMs, workMs, clock.periodMs);
    }
  }

  /** The period as a whole number of refreshes, or 0 if it is not to be one. */
  #evenPeriodMs(): number {
    const { clock, settings, periodMs } = this.#game;
    if (!clock.locked) return 0;
    const autoMs = settings.capMode === 'auto' ? this.#auto.periodMs : 0;
    const ratio = Math.max(periodMs, autoMs, clock.periodMs) / clock.periodMs;
    if (settings.capMode !== 'exact') return Math.ceil(ratio * EVEN_ALLOWANCE) * clock.periodMs;
    const divisor = Math.round(ratio);
    return Math.abs(ratio - divisor) < ratio * EXACT_TOLERANCE ? divisor * clock.periodMs : 0;
  }
}

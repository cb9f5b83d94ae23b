import type { DisplayClock } from './display-clock.ts';
import type { Game } from './game.ts';

/** No frame takes this long. The machine slept, so not even a clamped catch-up is wanted. */
const SYSTEM_SLEEP_MS = 30_000;

/** Turns timestamps into the time that a game is given: measure, clamp, smooth, scale. */
export class GameTime {
  /** Waits up to this long were asked for, so the clamp leaves them whole. */
  plannedGapMs = 0;
  readonly #game: Game;
  readonly #clock: DisplayClock;
  #lastTimeMs = 0;
  /** How far the game's clock trails the timestamps, for the sake of smoothness. */
  #heldMs = 0;
  /** The clamped delta of the frame before; negative until there is one. */
  #lastDeltaMs = -1;
  #smoothedMs = 0;

  constructor(game: Game, clock: DisplayClock) {
    this.#game = game;
    this.#clock = clock;
  }

  /** Counts from now: what came before is not the game's to catch up on. */
  restart(): void {
    this.#lastTimeMs = this.#game.host.now();
  }

  /** Fills in the frame's deltas from its timestamp. */
  measure(): void {
    const game = this.#game;
    const { frame, settings, timeScale } = game;
    const rawMs = Math.max(0, frame.timeMs - this.#lastTimeMs);
    this.#lastTimeMs = frame.timeMs;

    let deltaMs = rawMs;
    game.pass(rawMs * timeScale);
    if (rawMs > settings.maxDeltaMs && rawMs > this.plannedGapMs) {
      deltaMs = this.#clamp(rawMs);
      game.drop((rawMs - deltaMs) * timeScale);
    }

    this.#smooth(deltaMs);
    this.#lastDeltaMs = deltaMs;
    frame.rawDeltaMs = rawMs;
    frame.deltaMs = this.#smoothedMs * timeScale;
  }

  #smooth(deltaMs: number): void {
    const { smoothing } = this.#game.settings;
    if (smoothing === 'display-locked') {
      // Hold back the timestamp's error, and pay it out with the next frame.
      const availableMs = this.#heldMs + deltaMs;
      this.#heldMs = Math.min(this.#clock.errorMs, availableMs);
      this.#smoothedMs = availableMs - this.#heldMs;
    } else if (smoothing === 'off' || this.#lastDeltaMs < 0) {
      this.#smoothedMs = deltaMs;
    } else {
      const earlierMs = smoothing === 'mean-of-two' ? this.#lastDeltaMs : this.#smoothedMs;
      this.#smoothedMs = (earlierMs + deltaMs) / 2;
    }
  }

  #clamp(rawMs: number): number {
    const { settings, stepMs } = this.#game;
    const limitMs = Math.max(settings.maxDeltaMs, this.plannedGapMs);
    return rawMs > SYSTEM_SLEEP_MS ? Math.min(stepMs, limitMs) : limitMs;
  }
}

import type { Game } from './game.ts';

/** No frame takes this long. The machine slept, so not even a clamped catch-up is wanted. */
const SYSTEM_SLEEP_MS = 30_000;
/** Browsers wake the timers of a hidden page only once a second. */
const HIDDEN_TIMER_MS = 1000;
/** A wait that was planned may run this much over before the clamp applies to it. */
const WAIT_ALLOWANCE = 1.5;

/** Turns timestamps into the time that a game is given: measure, clamp, smooth, scale. */
export class GameTime {
  readonly #game: Game;
  #lastTimeMs = 0;
  /** How far the game's clock trails the timestamps, for the sake of smoothness. */
  #heldMs = 0;
  /** What the next delta is averaged with; negative until there has been a frame. */
  #earlierMs = -1;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Counts from now: what came before is not the game's to catch up on. */
  restart(): void {
    this.#lastTimeMs = this.#game.host.now();
  }

  /** For timestamps from a clock that need not be the host's. */
  restartAtNextFrame(): void {
    this.#lastTimeMs = Infinity;
  }

  /** Fills in the frame's deltas from its timestamp. */
  measure(): void {
    const { frame, clock, settings, timeScale } = this.#game;
    frame.rawDeltaMs = frame.timeMs > this.#lastTimeMs ? frame.timeMs - this.#lastTimeMs : 0;
    frame.deltaMs = frame.rawDeltaMs;
    this.#lastTimeMs = frame.timeMs;
    this.#game.pass(frame.deltaMs * timeScale);
    if (frame.deltaMs > settings.maxDeltaMs) this.#clamp();

    if (settings.smoothing === 'display-locked') {
      // Hold back the timestamp's error, and pay it out with the next frame.
      const availableMs = this.#heldMs + frame.deltaMs;
      this.#heldMs = Math.min(clock.locked ? clock.errorMs : 0, availableMs);
      frame.deltaMs = availableMs - this.#heldMs;
    } else if (settings.smoothing !== 'off') {
      this.#average();
    }
    frame.deltaMs *= timeScale;
  }

  #clamp(): void {
    const game = this.#game;
    const { frame, settings } = game;
    const plannedMs = WAIT_ALLOWANCE * Math.max(game.periodMs, game.hidden ? HIDDEN_TIMER_MS : 0);
    const limitMs = frame.deltaMs > SYSTEM_SLEEP_MS ? game.stepMs : settings.maxDeltaMs;
    if (frame.deltaMs > plannedMs) frame.deltaMs = limitMs;
    game.drop((frame.rawDeltaMs - frame.deltaMs) * game.timeScale);
  }

  #average(): void {
    const { frame, settings } = this.#game;
    const { deltaMs } = frame;
    if (this.#earlierMs >= 0) frame.deltaMs = (this.#earlierMs + deltaMs) / 2;
    this.#earlierMs = settings.smoothing === 'mean-of-two' ? deltaMs : frame.deltaMs;
  }
}

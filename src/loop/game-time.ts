import type { Frame } from './frame.ts';
import type { FrameCap } from './pacers/frame-cap.ts';
import type { RunningTotals } from './running-totals.ts';
import type { LoopSettings } from './settings.ts';

/** No frame takes this long. The machine slept, so not even a clamped catch-up is wanted. */
const SYSTEM_SLEEP_MS = 30_000;
/** Browsers wake the timers of a page that has long been hidden only once a minute. */
const HIDDEN_TIMER_MS = 60_000;
/** A wait that was planned may run this much over before the clamp applies to it. */
const WAIT_ALLOWANCE = 1.5;

/** Turns timestamps into the time that a game is given: measure, clamp, scale, smooth. */
export class GameTime {
  /** The constant step, in game time. */
  stepMs = 0;
  /** The same in seconds. With no first value V8 keeps it boxed, so passing it allocates nothing. */
  stepS!: number;
  /** The time scale in effect: 0 while paused. */
  scale = 1;
  /** False once stopped, even in the middle of a frame. */
  running = false;
  /** Running, and not paused. */
  moving = false;
  hidden = false;
  /** Whether the page was hidden for any of the time that the latest frame covers. */
  unseen = false;

  readonly #settings: Readonly<LoopSettings>;
  readonly #totals: RunningTotals;
  readonly #cap: Readonly<FrameCap>;
  #lastTimeMs = 0;
  /** When the loop was put on hold for being hidden, if it is. */
  #awaySinceMs = Infinity;
  #wasHidden = false;
  /** How far the game's clock trails the timestamps, for the sake of smoothness. */
  #heldMs = 0;
  /** What the next delta is averaged with; negative until there has been one. */
  #earlierMs = -1;

  constructor(settings: Readonly<LoopSettings>, totals: RunningTotals, cap: Readonly<FrameCap>) {
    this.#settings = settings;
    this.#totals = totals;
    this.#cap = cap;
  }

  /** Takes up the settings, and whether the loop is started and its page hidden. */
  sync(started: boolean, hidden: boolean, nowMs: number): void {
    const settings = this.#settings;
    this.running = started && !(hidden && settings.whenHidden === 'pause');
    this.stepMs = 1000 / settings.tickRate;
    this.stepS = this.stepMs / 1000;
    this.scale = settings.paused ? 0 : settings.timeScale;
    this.moving = this.running && this.scale > 0;
    this.hidden = hidden;
    this.#wasHidden = this.running && (hidden || this.#wasHidden);
    this.#totals.away(Math.max(0, nowMs - this.#awaySinceMs));
    this.#awaySinceMs = started && !this.running ? nowMs : Infinity;
  }

  /** Counts from `timeMs`, or from the next frame if that is infinite. */
  restart(timeMs: number): void {
    this.#lastTimeMs = timeMs;
  }

  /** Fills in the frame's deltas from its timestamp. */
  measure(frame: Frame): void {
    const settings = this.#settings;
    const { clock } = this.#cap;
    frame.rawDeltaMs = Math.max(0, frame.timeMs - this.#lastTimeMs);
    frame.deltaMs = frame.rawDeltaMs;
    this.#lastTimeMs = frame.timeMs;
    this.unseen = this.#wasHidden;
    this.#wasHidden = this.hidden;
    this.#totals.pass(frame.deltaMs * this.scale);
    if (frame.deltaMs > settings.maxDeltaMs) this.#clamp(frame);

    if (settings.smoothing === 'display-locked') {
      // Hold back the timestamp's error, and pay it out with the next frame.
      const availableMs = this.#heldMs + frame.deltaMs;
      this.#heldMs = Math.min(clock.locked ? clock.errorMs : 0, availableMs);
      frame.deltaMs = (availableMs - this.#heldMs) * this.scale;
    } else {
      frame.deltaMs *= this.scale;
      // An average holds time back, so it must see only time that the game is owed.
      if (settings.smoothing !== 'off' && this.moving) this.#average(frame);
    }
  }

  #clamp(frame: Frame): void {
    const plannedMs = Math.max(this.#cap.periodMs, this.unseen ? HIDDEN_TIMER_MS : 0);
    if (frame.deltaMs <= WAIT_ALLOWANCE * plannedMs) return;
    const slept = frame.deltaMs > SYSTEM_SLEEP_MS;
    frame.deltaMs = slept ? this.stepMs : this.#settings.maxDeltaMs;
    this.#totals.drop((frame.rawDeltaMs - frame.deltaMs) * this.scale);
    if (slept) this.#totals.away(frame.rawDeltaMs - frame.deltaMs);
  }

  #average(frame: Frame): void {
    const { deltaMs } = frame;
    if (this.#earlierMs >= 0) frame.deltaMs = (this.#earlierMs + deltaMs) / 2;
    this.#earlierMs = this.#settings.smoothing === 'mean-of-two' ? deltaMs : frame.deltaMs;
  }
}

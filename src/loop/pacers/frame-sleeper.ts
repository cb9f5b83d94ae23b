import type { DisplayClock } from '../display-clock.ts';
import type { Cancel, Host } from '../host.ts';

/** A browser goes on waking for two refreshes after a callback, so a shorter sleep saves nothing. */
const IDLE_AFTER = 2.2;
/** Sleeps hide a change of monitor, so two refreshes in a row must be seen this often. */
const LOOK_EVERY_MS = 400;
/** They must be a period apart to within this. */
const SAME_PERIOD_MS = 0.5;
/** Until timers have shown better, they are taken to be this late, as on Windows on battery. */
const FIRST_LATENESS_MS = 8;
/** The share of the worst lateness that is remembered after each timer. */
const LATENESS_DECAY = 0.95;
/** A timer on a coarse grid can be twice as late as it has lately been. */
const LATENESS_MARGIN = 2;
/** Timers are left to start frames only while they are late by less than this share of a refresh. */
const PUNCTUAL = 0.15;
/** What a timestamp may be out by. */
const NOISE_MS = 0.3;
/** After this many sleeps that each ended in the callback for a refresh just gone, that is relied on. */
const TRUST_AFTER = 20;
/** If a sleep then overshoots, it must be shown this many more times. */
const DISTRUST = 500;

/** Whatever chooses the refreshes to draw on. */
export interface SleepPlan {
  /** Whether any refreshes may pass. */
  readonly active: boolean;
  readonly clock: DisplayClock;
  /** When the next refresh to draw on is due. */
  readonly dueMs: number;
  /** Works out `dueMs`. It needs a locked clock. */
  plan(): void;
}

interface SleeperParts {
  readonly host: Pick<Host, 'now' | 'setTimer'>;
  readonly cap: SleepPlan;
}

/**
 * Every frame callback costs CPU, drawn or not. This sleeps on a timer instead, and wakes in time to
 * ask for the refresh that is to be drawn.
 */
export class FrameSleeper {
  readonly #parts: SleeperParts;
  readonly #wake: () => void;
  #cancel: Cancel | undefined;
  /** The refresh that the sleep is for, from its start to the next callback. Otherwise 0. */
  #targetMs = 0;
  /** When the timer is due. */
  #dueMs = 0;
  /** The worst lateness of recent timers. It does not sleep until one has gone off. */
  #lateMs = Infinity;
  /** Until when the screen is taken to be the same. */
  #sureUntilMs = 0;
  #trust = 0;

  constructor(parts: SleeperParts, wake: () => void) {
    this.#parts = parts;
    this.#wake = wake;
  }

  /** Called after each callback. Goes to sleep, if that is safe and worth it. */
  begin(): boolean {
    const { host, cap } = this.#parts;
    const { clock } = cap;
    this.#review();
    if (!cap.active || !clock.locked || clock.timeMs > this.#sureUntilMs) return false;
    cap.plan();
    const restMs = cap.dueMs - host.now();
    if (restMs < IDLE_AFTER * clock.periodMs) return false;

    // Chromium, once idle, answers at once for the refresh just gone. Waking before a refresh then
    // takes two callbacks, and waking on it takes one.
    const trusted = this.#trust > TRUST_AFTER && this.#lateMs < PUNCTUAL * clock.periodMs;
    const delayMs = Math.ceil(
      Math.max(trusted ? restMs : restMs - clock.periodMs / 2 - LATENESS_MARGIN * this.#lateMs, 1),
    );
    // While timers are too late to rely on, one runs beside the callbacks, to see if they improve.
    if (delayMs > 1) this.#targetMs = cap.dueMs;
    else if (this.#cancel) return false;
    this.cancel();
    this.#dueMs = host.now() + delayMs;
    this.#cancel = host.setTimer(this.#onTimer, delayMs);
    return delayMs > 1;
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #review(): void {
    const { clock } = this.#parts.cap;
    if (this.#targetMs) {
      clock.excuseGap();
      this.#trust =
        clock.timeMs < this.#dueMs + NOISE_MS ? this.#trust + 1 : Math.min(this.#trust, 0);
      if (clock.timeMs > this.#targetMs + clock.periodMs / 2) {
        this.#trust = -DISTRUST;
        this.#sureUntilMs = 0;
      }
    } else if (Math.abs(clock.deltaMs - clock.periodMs) < SAME_PERIOD_MS) {
      this.#sureUntilMs = clock.timeMs + LOOK_EVERY_MS;
    }
    this.#targetMs = 0;
  }

  readonly #onTimer = (): void => {
    const rememberedMs =
      this.#lateMs < Infinity ? this.#lateMs * LATENESS_DECAY : FIRST_LATENESS_MS;
    this.#lateMs = Math.max(this.#parts.host.now() - this.#dueMs, rememberedMs);
    this.#cancel = undefined;
    if (this.#targetMs) this.#wake();
  };
}

import type { Clock } from './clock.ts';

/** A position in a sound or a video, in seconds, that moves with virtual time while it plays. */
export class Playhead {
  readonly #clock: Clock;
  readonly #alarms = new Set<{ atSeconds: number; ring: () => void; timer: number }>();
  #rate = 0;
  #fromSeconds = 0;
  #fromMs = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get seconds(): number {
    return this.#fromSeconds + ((this.#clock.read() - this.#fromMs) / 1000) * this.#rate;
  }

  /** Goes on from `seconds` at `rate`, which is 0 to stand still. */
  move(rate: number, seconds: number = this.seconds): void {
    this.#fromSeconds = seconds;
    this.#fromMs = this.#clock.nowMs;
    this.#rate = rate;
    for (const alarm of this.#alarms) {
      this.#clock.clearTimer(alarm.timer);
      alarm.timer = this.#timerFor(alarm.atSeconds, alarm.ring);
    }
  }

  /** Calls back once, when it has played up to `atSeconds`. Returns a function that cancels it. */
  at(atSeconds: number, callback: () => void): () => void {
    const cancel = (): void => {
      this.#alarms.delete(alarm);
      this.#clock.clearTimer(alarm.timer);
    };
    const ring = (): void => {
      cancel();
      callback();
    };
    const alarm = { atSeconds, ring, timer: this.#timerFor(atSeconds, ring) };
    this.#alarms.add(alarm);
    return cancel;
  }

  #timerFor(atSeconds: number, ring: () => void): number {
    const delayMs = ((atSeconds - this.seconds) * 1000) / this.#rate;
    return this.#rate > 0 && delayMs < Infinity ? this.#clock.setTask(ring, delayMs) : 0;
  }
}

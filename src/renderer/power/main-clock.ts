import type { TimerReply, TimerRequest } from '../../bridge/clock.ts';
import type { Cancel } from '../../loop/index.ts';

/** Enough that one of them meets no other work in either process. */
const CALIBRATION_TRIPS = 40;

export interface Calibration {
  /** Add it to the page's time to get the shared timeline's. */
  offsetMs: number;
  /** Half of the quickest round trip: main read its clock at some point during it. */
  uncertaintyMs: number;
}

export interface TimerPort {
  postMessage(request: TimerRequest): void;
  onmessage: ((event: MessageEvent<TimerReply>) => void) | null;
}

/** The main process's clock, as seen from the page. */
export class MainClock {
  /** Missing until `calibrate` has finished, and while it runs again. */
  calibration: Calibration | undefined;
  readonly #port: TimerPort;
  readonly #now: () => number;
  readonly #waiting = new Map<number, (timeMs: number) => void>();
  #lastId = 0;

  constructor(port: TimerPort, now: () => number) {
    this.#port = port;
    this.#now = now;
    port.onmessage = ({ data: { id, timeMs } }) => {
      const wake = this.#waiting.get(id);
      this.#waiting.delete(id);
      wake?.(timeMs);
    };
  }

  /** Finds the offset between the two clocks from the quickest of many round trips. */
  async calibrate(): Promise<Calibration> {
    this.calibration = undefined;
    let best = await this.#trip();
    for (let trips = 1; trips < CALIBRATION_TRIPS; trips++) {
      const next = await this.#trip();
      if (next.uncertaintyMs < best.uncertaintyMs) best = next;
    }
    this.calibration = best;
    return best;
  }

  /** Has main wake the page after `delayMs`. Gives `undefined` while it is not calibrated. */
  sleep(callback: () => void, delayMs: number): Cancel | undefined {
    if (!this.calibration) return undefined;
    // A deadline, unlike a delay, is not made later by the time that the message takes.
    return this.#setTimer(this.#now() + delayMs + this.calibration.offsetMs, callback);
  }

  #trip(): Promise<Calibration> {
    return new Promise((resolve) => {
      const sentMs = this.#now();
      this.#setTimer(0, (timeMs) => {
        const uncertaintyMs = (this.#now() - sentMs) / 2;
        resolve({ offsetMs: timeMs - sentMs - uncertaintyMs, uncertaintyMs });
      });
    });
  }

  #setTimer(deadlineMs: number, wake: (timeMs: number) => void): Cancel {
    const id = ++this.#lastId;
    this.#waiting.set(id, wake);
    this.#port.postMessage({ id, deadlineMs });
    return () => this.#waiting.delete(id);
  }
}

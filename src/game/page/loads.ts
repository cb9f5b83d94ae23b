import type { Clock } from './clock.ts';
import { nextTask, realNow, realTimer } from './real.ts';

/** For work that is sure to end, such as compiling: enough for a slow and busy machine. */
const WORK_TIMEOUT_MS = 30_000;
/** An answer that takes longer is a long poll or a live stream. */
export const ANSWER_TIMEOUT_MS = 5000;
/** Loads of one kind that follow each other for this many times their timeout will never stop. */
const LONGEST_CHAIN = 2;

/** Real work that virtual time waits for, so that assets arrive at the same moment in every run. */
export class Loads {
  /** The kinds of load that timed out, and are no longer waited for. */
  readonly abandoned = new Set<string>();
  /** How many have been held. */
  count = 0;
  readonly #clock: Pick<Clock, 'nowMs'>;
  readonly #mostTimeoutMs: number;
  readonly #pending = new Set<Promise<void>>();
  /** When each kind was first held at the present moment of virtual time, in real time. */
  readonly #heldSinceMs = new Map<string, number>();
  #momentMs = 0;
  /** Settles once the game has heard of every load that `inOrder` was given. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(clock: Pick<Clock, 'nowMs'>, mostTimeoutMs: number = Infinity) {
    this.#clock = clock;
    this.#mostTimeoutMs = mostTimeoutMs;
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  /** Settles once every load has ended, with those that it set off. */
  async ended(): Promise<void> {
    while (this.isBusy) {
      await Promise.all(this.#pending);
      await nextTask();
    }
  }

  /** Makes time wait for `work`. Gives false once it waits no longer, and true if the work ends. */
  hold(kind: string, work: unknown, timeoutMs: number = WORK_TIMEOUT_MS): Promise<boolean> {
    const waitMs = Math.min(timeoutMs, this.#mostTimeoutMs);
    if (this.#chainMs(kind) > waitMs * LONGEST_CHAIN) this.abandoned.add(kind);
    if (this.abandoned.has(kind)) return Promise.resolve(false);
    const hasEnded = new Promise<boolean>((resolve) => {
      const cancel = realTimer(() => {
        this.abandoned.add(kind);
        resolve(false);
      }, waitMs);
      void Promise.allSettled([work]).then(() => {
        cancel();
        resolve(true);
      });
    });
    this.#waitFor(hasEnded);
    this.count++;
    return hasEnded;
  }

  /**
   * Holds `work`, and settles as it does, but never before a load that came here earlier. Which of
   * two files arrives first is chance, and a game may build its world in that order.
   */
  inOrder<Value>(kind: string, work: Promise<Value>, timeoutMs?: number): Promise<Value> {
    const hasEnded = this.hold(kind, work, timeoutMs);
    // A player would rather have each file as it comes.
    if (this.#mostTimeoutMs < Infinity || this.abandoned.has(kind)) return work;
    const turn = Promise.all([this.#queue, hasEnded]);
    this.#queue = this.#waitFor(turn);
    const result = turn.then(() => work);
    // A request that the fence has blocked is no error of the game's.
    result.catch(() => undefined);
    return result;
  }

  /** No load that comes to `inOrder` from now on settles before `moment`. */
  postponeUntil(moment: Promise<unknown>): void {
    this.#queue = Promise.all([this.#queue, moment]).then(nextTask);
  }

  /** Holds until `target` sends any of `events`. */
  holdUntil(
    kind: string,
    target: EventTarget,
    events: string[],
    timeoutMs?: number,
  ): Promise<boolean> {
    const heard = new Promise((resolve) => {
      for (const event of events) target.addEventListener(event, resolve, { once: true });
    });
    return this.hold(kind, heard, timeoutMs);
  }

  #waitFor(end: Promise<unknown>): Promise<void> {
    // The game hears of the end in the same task or the next, and may start another load.
    const wait = end.then(nextTask).then(() => void this.#pending.delete(wait));
    this.#pending.add(wait);
    return wait;
  }

  #chainMs(kind: string): number {
    if (this.#momentMs !== this.#clock.nowMs) this.#heldSinceMs.clear();
    this.#momentMs = this.#clock.nowMs;
    const sinceMs = this.#heldSinceMs.get(kind) ?? realNow();
    this.#heldSinceMs.set(kind, sinceMs);
    return realNow() - sinceMs;
  }
}

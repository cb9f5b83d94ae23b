import { chainDelayMs } from '../clock.ts';
import type { Address, Letter, Realm } from './protocol.ts';

export interface Delivery {
  realm: Realm;
  letter: Letter;
}

interface Queued {
  letter: Letter;
  dueMs: number;
  /** It has already waited for the work of its sender. */
  wasDelayed?: boolean;
}

/** All of a game's letters, in the order in which they were sent. */
export class Exchange {
  readonly #listeners = new Map<Address, Realm>();
  /** Letters for addresses that are on their way to a realm, or have not been started there. */
  readonly #held = new Map<Address, Queued[]>();
  #queue: Queued[] = [];
  /** Letters whose senders are still at work on them, the soonest first. */
  readonly #delayed: Queued[] = [];

  get dueMs(): number {
    return Math.min(this.#queue[0]?.dueMs ?? Infinity, this.#delayed[0]?.dueMs ?? Infinity);
  }

  send(letter: Letter, nowMs: number): void {
    for (const address of letter.addresses) if (address) this.expect(address);
    this.#queue.push({ letter, dueMs: nowMs + chainDelayMs(letter.chain) });
  }

  /** What `from` has just sent leaves at `untilMs`, when its work ends. Others may overtake it. */
  delay(from: Realm, untilMs: number): void {
    const isNew = ({ letter, wasDelayed }: Queued): boolean => letter.from === from && !wasDelayed;
    for (const { letter, dueMs } of this.#queue.filter(isNew)) {
      this.#delayed.push({ letter, dueMs: Math.max(dueMs, untilMs), wasDelayed: true });
    }
    this.#delayed.sort((a, b) => a.dueMs - b.dueMs);
    this.#queue = this.#queue.filter((queued) => !isNew(queued));
  }

  /** Holds the letters for `address` until it is known where it is. */
  expect(address: Address): void {
    this.#listeners.delete(address);
    if (!this.#held.has(address)) this.#held.set(address, []);
  }

  /** With no realm, the address is out of our reach, and its letters are returned. */
  locate(address: Address, realm: Realm | undefined): void {
    if (realm === undefined) this.#listeners.delete(address);
    else this.#listeners.set(address, realm);
    const held = this.#held.get(address);
    this.#held.delete(address);
    if (held) this.#queue = [...held, ...this.#queue];
  }

  /** Takes the next letter that is due by `nowMs`. */
  take(nowMs: number): Delivery | undefined {
    const ready = this.#delayed.findLastIndex(({ dueMs }) => dueMs <= nowMs) + 1;
    for (const queued of this.#delayed.splice(0, ready)) this.#queue.push(queued);
    for (let next = this.#queue[0]; next && next.dueMs <= nowMs; next = this.#queue[0]) {
      this.#queue.shift();
      const { letter } = next;
      const realm = this.#listeners.get(letter.to);
      if (realm !== undefined) return { realm, letter };
      const held = this.#held.get(letter.to);
      if (!held) return { realm: letter.from, letter: { ...letter, isReturned: true } };
      held.push(next);
    }
    return undefined;
  }

  /** Takes all the letters for one realm, out of turn. */
  takeFor(realm: Realm): Letter[] {
    const isFor = ({ letter }: Queued): boolean => this.#listeners.get(letter.to) === realm;
    const taken = this.#queue.filter(isFor);
    if (taken.length > 0) this.#queue = this.#queue.filter((queued) => !isFor(queued));
    return taken.map(({ letter }) => letter);
  }
}

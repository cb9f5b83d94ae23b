import { chainDelayMs } from '../clock.ts';
import type { Address, Message, Realm } from './protocol.ts';

export interface Delivery {
  realm: Realm;
  message: Message;
}

interface Queued {
  message: Message;
  dueMs: number;
  /** It has already waited for the work of its sender. */
  wasDelayed?: boolean;
}

/** All of a game's messages, in the order in which they were sent. */
export class MessageQueue {
  readonly #listeners = new Map<Address, Realm>();
  /** Messages for addresses that are on their way to a realm, or have not been started there. */
  readonly #held = new Map<Address, Queued[]>();
  #queue: Queued[] = [];
  /** Messages whose senders are still at work on them, the soonest first. */
  readonly #delayed: Queued[] = [];

  get dueMs(): number {
    return Math.min(this.#queue[0]?.dueMs ?? Infinity, this.#delayed[0]?.dueMs ?? Infinity);
  }

  send(message: Message, nowMs: number): void {
    for (const address of message.addresses) if (address) this.expect(address);
    this.#queue.push({ message, dueMs: nowMs + chainDelayMs(message.chain) });
  }

  /** What `from` has just sent leaves at `untilMs`, when its work ends. Others may overtake it. */
  delay(from: Realm, untilMs: number): void {
    const isNew = ({ message, wasDelayed }: Queued): boolean =>
      message.from === from && !wasDelayed;
    for (const { message, dueMs } of this.#queue.filter(isNew)) {
      this.#delayed.push({ message, dueMs: Math.max(dueMs, untilMs), wasDelayed: true });
    }
    this.#delayed.sort((a, b) => a.dueMs - b.dueMs);
    this.#queue = this.#queue.filter((queued) => !isNew(queued));
  }

  /** Holds the messages for `address` until it is known where it is. */
  expect(address: Address): void {
    this.#listeners.delete(address);
    if (!this.#held.has(address)) this.#held.set(address, []);
  }

  /** With no realm, the address is out of our reach, and its messages are returned. */
  locate(address: Address, realm: Realm | undefined): void {
    if (realm === undefined) this.#listeners.delete(address);
    else this.#listeners.set(address, realm);
    const held = this.#held.get(address);
    this.#held.delete(address);
    if (held) this.#queue = [...held, ...this.#queue];
  }

  /** Takes the next message that is due by `nowMs`. */
  take(nowMs: number): Delivery | undefined {
    const ready = this.#delayed.findLastIndex(({ dueMs }) => dueMs <= nowMs) + 1;
    for (const queued of this.#delayed.splice(0, ready)) this.#queue.push(queued);
    for (let next = this.#queue[0]; next && next.dueMs <= nowMs; next = this.#queue[0]) {
      this.#queue.shift();
      const { message } = next;
      const realm = this.#listeners.get(message.to);
      if (realm !== undefined) return { realm, message };
      const held = this.#held.get(message.to);
      if (!held) return { realm: message.from, message: { ...message, isReturned: true } };
      held.push(next);
    }
    return undefined;
  }

  /** Takes all the messages for one realm, out of turn. */
  takeFor(realm: Realm): Message[] {
    const isFor = ({ message }: Queued): boolean => this.#listeners.get(message.to) === realm;
    const taken = this.#queue.filter(isFor);
    if (taken.length > 0) this.#queue = this.#queue.filter((queued) => !isFor(queued));
    return taken.map(({ message }) => message);
  }
}

import {
  type Address,
  channelEnds,
  type Letter,
  type Order,
  otherEnd,
  postEnvelope,
  type Realm,
  type RealPost,
  type Report,
} from './protocol.ts';

/** Loaders put their memory at the top of a message, or one level down. */
const MEMORY_DEPTH = 2;

export interface Mailbox {
  /** Hands the game a message. */
  receive(letter: Letter): void;
  realPost: RealPost;
}

/** Where one realm's messages leave as letters, and arrive. */
export class Mailroom {
  readonly realm: Realm;
  /** Sends a report towards the page. `from` is for those of a worker further down. */
  readonly report: (report: Report, from?: Realm) => void;
  /** The length of the chain of letters that is being answered. */
  chain = 0;
  readonly #addresses = new WeakMap<object, Address>();
  readonly #mailboxes = new Map<Address, Mailbox>();
  readonly #workers = new Map<Realm, { realPost: RealPost; terminate(): void }>();
  #count = 0;

  constructor(realm: Realm, report: (report: Report, from: Realm) => void) {
    this.realm = realm;
    this.report = (content, from = realm): void => report(content, from);
  }

  /** A name for a new worker or channel, which is the same in every run. */
  newName(): string {
    return `${this.realm}/${++this.#count}`;
  }

  addressOf(end: object): Address | undefined {
    return this.#addresses.get(end);
  }

  add(end: object, address: Address, mailbox: Mailbox): void {
    this.#addresses.set(end, address);
    this.#mailboxes.set(address, mailbox);
  }

  addWorker(worker: Worker, realm: Realm, mailbox: Mailbox, terminate: () => void): void {
    this.add(worker, channelEnds(realm)[0], mailbox);
    this.#workers.set(realm, { realPost: mailbox.realPost, terminate });
  }

  send(address: Address, data: unknown, transfer: Transferable[]): void {
    const addresses = transfer.map((item) => this.addressOf(item));
    // As `postMessage` does, this copies the data and takes what is transferred, or throws.
    const parcel = structuredClone({ data, transfer }, { transfer });
    const letter: Letter = {
      ...parcel,
      from: this.realm,
      to: otherEnd(address),
      addresses,
      chain: this.chain + 1,
      hasCanvas: parcel.transfer.some((item) => item instanceof OffscreenCanvas),
      hasSharedMemory: crossOriginIsolated && holdsMemory(parcel.data, MEMORY_DEPTH),
    };
    this.report({ type: 'letter', letter });
  }

  deliver(letter: Letter): void {
    this.chain = letter.chain;
    if (letter.isReturned) {
      this.#mailboxes.get(otherEnd(letter.to))?.realPost(letter.data, letter.transfer);
      this.giveUp(letter.addresses);
    } else {
      this.#mailboxes.get(letter.to)?.receive(letter);
    }
  }

  /** Says that these ports have gone to something that we do not follow. */
  giveUp(addresses: (Address | undefined)[]): void {
    for (const address of addresses) if (address) this.report({ type: 'gone', address });
  }

  /** Passes an order down, towards the worker that it is for. */
  order(to: Realm, order: Order): void {
    if (to === this.realm) {
      if (order.type === 'terminate') this.#workers.get(order.worker)?.terminate();
      return;
    }
    const [step] = to.slice(this.realm.length + 1).split('/');
    const worker = this.#workers.get(`${this.realm}/${step}`);
    if (worker) postEnvelope(worker.realPost, to, order);
  }
}

/** A WebAssembly memory can be posted only if it is shared. */
function holdsMemory(data: unknown, depth: number): boolean {
  if (data instanceof WebAssembly.Memory) return true;
  const isPlain = Array.isArray(data) || (data instanceof Object && data.constructor === Object);
  return depth > 0 && isPlain && Object.values(data).some((item) => holdsMemory(item, depth - 1));
}

import {
  type Address,
  type Command,
  channelEnds,
  type Message,
  otherEnd,
  postEnvelope,
  type Realm,
  type RealPost,
  type Report,
} from './protocol.ts';

/** Loaders put their memory at the top of a message, or one level down. */
const MEMORY_DEPTH = 2;

export interface Endpoint {
  /** Hands the game a message. */
  receive(message: Message): void;
  realPost: RealPost;
}

/** Where one realm's messages are sent and received. */
export class MessageRouter {
  readonly realm: Realm;
  /** Sends a report towards the page. `from` is for those of a worker further down. */
  readonly report: (report: Report, from?: Realm) => void;
  /** The length of the chain of messages that is being answered. */
  chain = 0;
  readonly #addresses = new WeakMap<object, Address>();
  readonly #endpoints = new Map<Address, Endpoint>();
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

  add(end: object, address: Address, endpoint: Endpoint): void {
    this.#addresses.set(end, address);
    this.#endpoints.set(address, endpoint);
  }

  addWorker(worker: Worker, realm: Realm, endpoint: Endpoint, terminate: () => void): void {
    this.add(worker, channelEnds(realm)[0], endpoint);
    this.#workers.set(realm, { realPost: endpoint.realPost, terminate });
  }

  send(address: Address, data: unknown, transfer: Transferable[]): void {
    const addresses = transfer.map((item) => this.addressOf(item));
    // As `postMessage` does, this copies the data and takes what is transferred, or throws.
    const payload = structuredClone({ data, transfer }, { transfer });
    const message: Message = {
      ...payload,
      from: this.realm,
      to: otherEnd(address),
      addresses,
      chain: this.chain + 1,
      hasCanvas: payload.transfer.some((item) => item instanceof OffscreenCanvas),
      hasSharedMemory: crossOriginIsolated && holdsMemory(payload.data, MEMORY_DEPTH),
    };
    this.report({ type: 'message', message });
  }

  deliver(message: Message): void {
    this.chain = message.chain;
    if (message.isReturned) {
      this.#endpoints.get(otherEnd(message.to))?.realPost(message.data, message.transfer);
      this.giveUp(message.addresses);
    } else {
      this.#endpoints.get(message.to)?.receive(message);
    }
  }

  /** Says that these ports have gone to something that we do not follow. */
  giveUp(addresses: (Address | undefined)[]): void {
    for (const address of addresses) if (address) this.report({ type: 'gone', address });
  }

  /** Passes a command down, towards the worker that it is for. */
  command(to: Realm, command: Command): void {
    if (to === this.realm) {
      if (command.type === 'terminate') this.#workers.get(command.worker)?.terminate();
      return;
    }
    const [step] = to.slice(this.realm.length + 1).split('/');
    const worker = this.#workers.get(`${this.realm}/${step}`);
    if (worker) postEnvelope(worker.realPost, to, command);
  }
}

/** A WebAssembly memory can be posted only if it is shared. */
function holdsMemory(data: unknown, depth: number): boolean {
  if (data instanceof WebAssembly.Memory) return true;
  const isPlain = Array.isArray(data) || (data instanceof Object && data.constructor === Object);
  return depth > 0 && isPlain && Object.values(data).some((item) => holdsMemory(item, depth - 1));
}

// The page keeps its workers in step by sending them commands, and they send it reports. Both travel
// as the real messages of each Worker, and so does the game's own traffic, as routed messages.

/** A window with its frames, or a worker. A worker's name is its parent's and a number: `/1/2`. */
export type Realm = string;
export const PAGE: Realm = '';

/** One end of a channel: a port, a Worker, or the global of a worker. */
export type Address = string;

export function channelEnds(name: string): [Address, Address] {
  return [`${name}a`, `${name}b`];
}

export function otherEnd(address: Address): Address {
  return address.slice(0, -1) + (address.endsWith('a') ? 'b' : 'a');
}

/** One message of the game's. */
export interface Message {
  from: Realm;
  to: Address;
  data: unknown;
  transfer: Transferable[];
  /** For each item of `transfer`: its address, if it is a port that has one. */
  addresses: (Address | undefined)[];
  /** How many messages in a row, each sent on getting the last, end with this one. */
  chain: number;
  hasCanvas: boolean;
  hasSharedMemory: boolean;
  /** Nothing that we follow listens at `to`, so the sender is to post it the usual way. */
  isReturned?: boolean;
}

export type Command =
  /** Take every turn up to `nowMs`, then the message, and report `done`. */
  | { type: 'wake'; nowMs: number; onShow: boolean; message?: Message | undefined }
  /** Go on in real time. */
  | { type: 'release' }
  | { type: 'ask'; question: string }
  /** For the parent of a worker that the page is done with. */
  | { type: 'terminate'; worker: Realm };

export type Report =
  | { type: 'message'; message: Message }
  /** The game listens at `address` here, or has given it to something that we do not follow. */
  | { type: 'listening' | 'gone'; address: Address }
  /** From its parent. */
  | { type: 'created'; worker: Realm; url: string }
  /** It has closed, been terminated, or failed to load. */
  | { type: 'ended'; worker: Realm }
  | { type: 'joined' | 'loaded' | 'blocking' }
  /** On a virtual PC, the work of those turns lasts until `busyUntilMs`. */
  | { type: 'done'; dueMs: number; busyUntilMs: number; isLoading: boolean }
  | { type: 'answers'; json: string[]; error?: string };

export type RealPost = (message: unknown, transfer: Transferable[]) => void;

/** `looplabRealm` is where a command goes, or where a report comes from. */
export function postEnvelope(post: RealPost, looplabRealm: Realm, content: Command | Report): void {
  post({ looplabRealm, content }, ('message' in content && content.message?.transfer) || []);
}

/** Takes our envelopes out of a target's real messages, before the game's listeners see them. */
export function onEnvelope<Content>(
  target: EventTarget,
  listener: (realm: Realm, content: Content) => void,
): void {
  const open = (event: Event): void => {
    const { looplabRealm, content } = (event as MessageEvent).data ?? {};
    if (!event.isTrusted || typeof looplabRealm !== 'string') return;
    event.stopImmediatePropagation();
    listener(looplabRealm, content);
  };
  target.addEventListener('message', open, { capture: true });
}

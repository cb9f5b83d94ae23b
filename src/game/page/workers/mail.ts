import { after, afterNew, afterSet, wrap } from '../patch.ts';
import { addressOf, IS_WINDOW } from '../scope.ts';
import type { Mailbox, Mailroom } from './mailroom.ts';
import {
  channelEnds,
  type Letter,
  onEnvelope,
  type Realm,
  type RealPost,
  type Report,
} from './protocol.ts';

type PostArguments = [data: unknown, options?: Iterable<Transferable> | StructuredSerializeOptions];

const portPost = MessagePort.prototype.postMessage;
const { postMessage: workerPost, terminate } = Worker.prototype;
/** Ports that the game has closed, and workers that it has terminated. */
const closed = new WeakSet<object>();

/** Sends the messages of this global's ports and workers through `mailroom`. */
export function replaceMail(mailroom: Mailroom): void {
  afterNew<MessageChannel>('MessageChannel', ({ port1, port2 }) => {
    const [first, second] = channelEnds(mailroom.newName());
    mailroom.add(port1, first, mailboxFor(mailroom, port1, portPost));
    mailroom.add(port2, second, mailboxFor(mailroom, port2, portPost));
  });
  const listen = (port: MessagePort): void => {
    const address = mailroom.addressOf(port);
    if (address) mailroom.report({ type: 'listening', address });
  };
  after(MessagePort.prototype, 'start', listen);
  afterSet(MessagePort.prototype, 'onmessage', listen);
  // The real port stays open, since a letter that was sent before may yet be returned to it.
  wrap(MessagePort.prototype, 'close', (port, _args, proceed) =>
    mailroom.addressOf(port) ? void closed.add(port) : proceed(),
  );
  replacePost(mailroom, MessagePort.prototype);
  replacePost(mailroom, Worker.prototype);
}

/** Makes the `postMessage` of `owner` send letters. */
export function replacePost(mailroom: Mailroom, owner: object): void {
  wrap<object, PostArguments>(owner, 'postMessage', (self, [data, options], proceed) => {
    // A worker may call it with no `this`.
    const end = owner === globalThis ? owner : self;
    const listed = options && (Symbol.iterator in options ? options : options.transfer);
    const transfer = [...(listed ?? [])];
    const address = mailroom.addressOf(end);
    if (closed.has(end)) return;
    if (address) return mailroom.send(address, data, transfer);
    proceed();
    mailroom.giveUp(transfer.map((item) => mailroom.addressOf(item)));
  });
}

export function mailboxFor(mailroom: Mailroom, end: EventTarget, realPost: RealPost): Mailbox {
  const receive = ({ addresses, data: sent, transfer: moved }: Letter): void => {
    if (closed.has(end)) return;
    const parcel = { data: sent, transfer: moved };
    // A frame needs objects of its own classes, and the mailroom is the page's.
    const isFrame = IS_WINDOW && window !== top;
    const { data, transfer } = isFrame ? structuredClone(parcel, { transfer: moved }) : parcel;
    const ports = transfer.filter((item) => item instanceof MessagePort);
    for (const port of ports) {
      const address = addresses[transfer.indexOf(port)];
      if (address) mailroom.add(port, address, mailboxFor(mailroom, port, portPost));
    }
    const event = new MessageEvent('message', { data, ports });
    // The constructor would turn it into `null`.
    if (data === undefined) Object.defineProperty(event, 'data', { value: undefined });
    end.dispatchEvent(event);
  };
  return { receive, realPost: realPost.bind(end) };
}

/** Links a new worker of this global to the page. */
export function adoptWorker(mailroom: Mailroom, worker: Worker, realm: Realm, url: unknown): void {
  const mailbox = mailboxFor(mailroom, worker, workerPost);
  mailroom.addWorker(worker, realm, mailbox, () => terminate.call(worker));
  mailroom.report({ type: 'born', worker: realm, url: addressOf(url) });
  mailroom.report({ type: 'listening', address: channelEnds(realm)[0] });

  let hasJoined = false;
  onEnvelope<Report>(worker, (from, report) => {
    hasJoined = true;
    mailroom.report(report, from);
  });
  worker.addEventListener('error', () => {
    if (!hasJoined) mailroom.report({ type: 'ended', worker: realm });
  });
  // It is kept, with its time stopped, for what its instruments have seen.
  Object.defineProperty(worker, 'terminate', {
    configurable: true,
    writable: true,
    value: (): void => {
      closed.add(worker);
      mailroom.report({ type: 'ended', worker: realm });
    },
  });
}

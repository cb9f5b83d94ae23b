import { after, afterNew, afterSet, wrap } from '../patch.ts';
import { addressOf, IS_WINDOW } from '../scope.ts';
import {
  channelEnds,
  type Message,
  onEnvelope,
  type Realm,
  type RealPost,
  type Report,
} from './protocol.ts';
import type { Endpoint, MessageRouter } from './router.ts';

type PostArguments = [data: unknown, options?: Iterable<Transferable> | StructuredSerializeOptions];

const portPost = MessagePort.prototype.postMessage;
const { postMessage: workerPost, terminate } = Worker.prototype;
/** Ports that the game has closed, and workers that it has terminated. */
const closed = new WeakSet<object>();

/** Sends the messages of this global's ports and workers through `router`. */
export function replaceMessaging(router: MessageRouter): void {
  afterNew<MessageChannel>('MessageChannel', ({ port1, port2 }) => {
    const [first, second] = channelEnds(router.newName());
    router.add(port1, first, endpointFor(router, port1, portPost));
    router.add(port2, second, endpointFor(router, port2, portPost));
  });
  const listen = (port: MessagePort): void => {
    const address = router.addressOf(port);
    if (address) router.report({ type: 'listening', address });
  };
  after(MessagePort.prototype, 'start', listen);
  afterSet(MessagePort.prototype, 'onmessage', listen);
  // The real port stays open, since a message that was sent before may yet be returned to it.
  wrap(MessagePort.prototype, 'close', (port, _args, proceed) =>
    router.addressOf(port) ? void closed.add(port) : proceed(),
  );
  replacePost(router, MessagePort.prototype);
  replacePost(router, Worker.prototype);
}

/** Makes the `postMessage` of `owner` send routed messages. */
export function replacePost(router: MessageRouter, owner: object): void {
  wrap<object, PostArguments>(owner, 'postMessage', (self, [data, options], proceed) => {
    // A worker may call it with no `this`.
    const end = owner === globalThis ? owner : self;
    const listed = options && (Symbol.iterator in options ? options : options.transfer);
    const transfer = [...(listed ?? [])];
    const address = router.addressOf(end);
    if (closed.has(end)) return;
    if (address) return router.send(address, data, transfer);
    proceed();
    router.giveUp(transfer.map((item) => router.addressOf(item)));
  });
}

export function endpointFor(router: MessageRouter, end: EventTarget, realPost: RealPost): Endpoint {
  const receive = ({ addresses, data: sent, transfer: moved }: Message): void => {
    if (closed.has(end)) return;
    const payload = { data: sent, transfer: moved };
    // A frame needs objects of its own classes, and the router is the page's.
    const isFrame = IS_WINDOW && window !== top;
    const { data, transfer } = isFrame ? structuredClone(payload, { transfer: moved }) : payload;
    const ports = transfer.filter((item) => item instanceof MessagePort);
    for (const port of ports) {
      const address = addresses[transfer.indexOf(port)];
      if (address) router.add(port, address, endpointFor(router, port, portPost));
    }
    const event = new MessageEvent('message', { data, ports });
    // The constructor would turn it into `null`.
    if (data === undefined) Object.defineProperty(event, 'data', { value: undefined });
    end.dispatchEvent(event);
  };
  return { receive, realPost: realPost.bind(end) };
}

/** Links a new worker of this global to the page. */
export function adoptWorker(
  router: MessageRouter,
  worker: Worker,
  realm: Realm,
  url: unknown,
): void {
  const endpoint = endpointFor(router, worker, workerPost);
  router.addWorker(worker, realm, endpoint, () => terminate.call(worker));
  router.report({ type: 'created', worker: realm, url: addressOf(url) });
  router.report({ type: 'listening', address: channelEnds(realm)[0] });

  let hasJoined = false;
  onEnvelope<Report>(worker, (from, report) => {
    hasJoined = true;
    router.report(report, from);
  });
  worker.addEventListener('error', () => {
    if (!hasJoined) router.report({ type: 'ended', worker: realm });
  });
  // It is kept, with its time stopped, for what its instruments have seen.
  Object.defineProperty(worker, 'terminate', {
    configurable: true,
    writable: true,
    value: (): void => {
      closed.add(worker);
      router.report({ type: 'ended', worker: realm });
    },
  });
}

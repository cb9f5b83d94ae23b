import { ANSWER_TIMEOUT_MS } from './loads.ts';
import { after, afterNew } from './patch.ts';
import type { Session } from './session.ts';

/** An open `BroadcastChannel`, and those who wait for each message that is on its way to it. */
export type Receivers = Map<BroadcastChannel, (() => void)[]>;

/** Makes each message of `window.postMessage` a turn of its own. */
export function replaceWindowMessages(session: Session): void {
  addEventListener('message', (event) => putOff(session, event), { capture: true });
}

/** The same for a `BroadcastChannel`. Time waits while the browser passes a message on. */
export function replaceBroadcasts(session: Session): void {
  const { receivers, loads } = session;
  afterNew<BroadcastChannel>('BroadcastChannel', (channel) => {
    const waiting: (() => void)[] = [];
    receivers.set(channel, waiting);
    channel.addEventListener('message', (event) => {
      if (!event.isTrusted) return;
      // Nobody waits for what another thread has sent.
      if (waiting.length === 0) session.foreignClocks.add('worker');
      waiting.shift()?.();
      putOff(session, event);
    });
  });
  after(BroadcastChannel.prototype, 'postMessage', (sender) => {
    for (const [channel, waiting] of receivers) {
      if (channel === sender || channel.name !== sender.name) continue;
      const arrived = new Promise<void>((resolve) => waiting.push(resolve));
      loads.hold('a BroadcastChannel', arrived, ANSWER_TIMEOUT_MS);
    }
  });
  after(BroadcastChannel.prototype, 'close', (channel) => {
    for (const stopWaiting of receivers.get(channel) ?? []) stopWaiting();
    receivers.delete(channel);
  });
}

function putOff({ clock }: Session, event: MessageEvent): void {
  if (!event.isTrusted) return;
  event.stopImmediatePropagation();
  const { target, data, origin, source, ports } = event;
  const copy = new MessageEvent('message', { origin, source, ports: [...ports] });
  // The constructor would turn `undefined` into `null`.
  Object.defineProperty(copy, 'data', { value: data });
  clock.setTask(() => target?.dispatchEvent(copy));
}

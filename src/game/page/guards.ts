import type { ForeignClock } from '../conduct.ts';
import { after, afterNew, wrapGetter } from './patch.ts';
import type { Session } from './session.ts';

const MOST_DIALOGS = 5;
/** Reads at this many moments make a clock. Fewer are sound effects being scheduled. */
const CLOCK_READS = 30;
/** A dev server greets its page once or twice. */
const SOCKET_MESSAGES = 5;

/** Answers dialogs at once, and keeps the page from leaving or opening others. */
export function keepPageInPlace(session: Session): void {
  const answering =
    (answer: unknown) =>
    (message: unknown = ''): unknown => {
      if (session.dialogs.size < MOST_DIALOGS) session.dialogs.add(String(message));
      return answer;
    };
  Object.assign(window, {
    alert: answering(undefined),
    confirm: answering(true),
    prompt: answering('Player'),
    print: () => undefined,
    open: () => null,
  });
  if (window !== top) return;
  navigation.addEventListener('navigate', (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    if (event.downloadRequest === null) session.leftFor ??= event.destination.url;
  });
}

/** Peer connections do not go through the proxy that fences the game in. */
export function removePeerConnections(): void {
  Reflect.deleteProperty(window, 'RTCPeerConnection');
  Reflect.deleteProperty(window, 'webkitRTCPeerConnection');
}

/** Notes the sources of real time that the game uses. */
export function watchForeignClocks({ clock, foreignClocks }: Session): void {
  const watchReads = (owner: object, name: ForeignClock): void => {
    const moments = new Set<number>();
    wrapGetter(owner, 'currentTime', (_self, read) => {
      if (moments.size < CLOCK_READS) moments.add(clock.nowMs);
      else foreignClocks.add(name);
      return read();
    });
  };
  watchReads(BaseAudioContext.prototype, 'audio');
  watchReads(HTMLMediaElement.prototype, 'media');
  after(AudioContext.prototype, 'getOutputTimestamp', () => foreignClocks.add('audio'));
  afterNew('Worker', () => foreignClocks.add('worker'));
  afterNew<WebSocket>('WebSocket', (socket) => {
    let messages = 0;
    socket.addEventListener('message', () => {
      if (++messages >= SOCKET_MESSAGES) foreignClocks.add('socket');
    });
  });
}

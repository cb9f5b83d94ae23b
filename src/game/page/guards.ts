import { FOREIGN_FRAME_BINDING } from '../plan.ts';
import { after, afterNew, wrap, wrapSetter } from './patch.ts';
import { addressOf, prototypeOf } from './scope.ts';
import type { Session } from './session.ts';

const MOST_DIALOGS = 5;
/** A dev server greets its page once or twice. */
const SOCKET_MESSAGES = 5;
/** Those of SVG's own animations, which go by the browser's frames. */
const SVG_EVENT = /^(begin|end|repeat)Event$/;
const WRITTEN_INTEGRITY = /(<(?:script|link)\b[^>]*\s)(integrity\s*=)/gi;

/** Answers dialogs at once, and keeps the page from leaving or opening others. */
export function keepPageInPlace(session: Pick<Session, 'dialogs' | 'leftFor'>): void {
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
    close: () => undefined,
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
  Reflect.deleteProperty(globalThis, 'RTCPeerConnection');
  Reflect.deleteProperty(globalThis, 'webkitRTCPeerConnection');
}

/** Notes the sources of real time that the game uses, and the workers that cannot be joined. */
export function watchForeignClocks({ foreignClocks, unfollowed, loads }: Session): void {
  after(EventTarget.prototype, 'addEventListener', (_target, [type]) => {
    if (SVG_EVENT.test(String(type))) loads.abandoned.add('an SVG animation');
  });
  afterNew('SharedWorker', (_worker, [url]) => {
    foreignClocks.add('worker');
    unfollowed.push({ what: 'shared-worker', url: addressOf(url) });
  });
  afterNew<WebSocket>('WebSocket', (socket) => {
    let messages = 0;
    socket.addEventListener('message', () => {
      if (++messages >= SOCKET_MESSAGES) foreignClocks.add('socket');
    });
  });
}

/** For a frame of another origin, or a worker of one: tells the driver if it draws. */
export function reportDrawing(): void {
  let hasReported = false;
  const report = (): void => {
    if (!hasReported) Reflect.get(globalThis, FOREIGN_FRAME_BINDING)?.(location.href);
    hasReported = true;
  };
  after(globalThis, 'requestAnimationFrame', report);
  after(prototypeOf('HTMLCanvasElement'), 'getContext', report);
  after(prototypeOf('OffscreenCanvas'), 'getContext', report);
  // It runs on real time, and may not get to its first frame before the run is over.
  addEventListener('load', () => document.querySelector('canvas') && report());
}

/** Drops the hashes that code puts on scripts, which a rewritten script cannot match. */
export function ignoreIntegrity(): void {
  for (const { prototype } of [HTMLScriptElement, HTMLLinkElement]) {
    wrapSetter(prototype, 'integrity', () => undefined);
    wrap(prototype, 'setAttribute', (_self, [name], proceed) =>
      String(name).toLowerCase() === 'integrity' ? undefined : proceed(),
    );
  }
  for (const name of ['write', 'writeln']) {
    wrap(Document.prototype, name, (_self, texts, proceed) => {
      texts.splice(0, texts.length, texts.join('').replace(WRITTEN_INTEGRITY, '$1data-$2'));
      return proceed();
    });
  }
}

/** Drops the hashes that the page's markup puts on the scripts of these hosts. */
export function ignoreIntegrityAt(hosts: string[]): void {
  // The parser lets observers run before it starts a script.
  const observer = new MutationObserver(() => {
    for (const script of document.querySelectorAll<HTMLScriptElement>('script[src][integrity]')) {
      if (hosts.includes(script.src.split('/')[2] ?? '')) script.removeAttribute('integrity');
    }
  });
  observer.observe(document, { childList: true, subtree: true });
  document.addEventListener('DOMContentLoaded', () => observer.disconnect());
}

import { after } from '../../../game/page/patch.ts';
import type { Device } from '../reports.ts';

const EVENTS: [Device, string[]][] = [
  ['keys', ['keydown', 'keyup', 'keypress']],
  ['mouse', ['click', 'dblclick', 'submit', 'input', 'change']],
  ['mouse', ['mousedown', 'mouseup', 'mousemove', 'pointerdown', 'pointerup', 'pointermove']],
  ['wheel', ['wheel']],
  ['touch', ['touchstart', 'touchmove', 'touchend']],
  ['gamepad', ['gamepadconnected']],
];
const TYPES = new Set<unknown>(EVENTS.flatMap(([, types]) => types));

/** The devices that something listens to. */
export type Listeners = (target: EventTarget) => Device[];

type Call = [type: string, listener: unknown, options?: AddEventListenerOptions];

export function watchListeners(): Listeners {
  const { addEventListener } = EventTarget.prototype;
  const byTarget = new WeakMap<EventTarget, Map<string, Set<unknown>>>();
  // Called bare, as `addEventListener()`, a method has no `this`.
  const listenersOf = (target: EventTarget | undefined, type: string): Set<unknown> => {
    const byType = byTarget.get(target ?? window) ?? new Map<string, Set<unknown>>();
    const listeners = byType.get(type) ?? new Set();
    byTarget.set(target ?? window, byType.set(type, listeners));
    return listeners;
  };
  after<EventTarget, Call>(EventTarget.prototype, 'addEventListener', (target, call) => {
    const [type, listener, options] = call;
    if (!TYPES.has(type)) return;
    const listeners = listenersOf(target, type).add(listener);
    const forget = (): void => void listeners.delete(listener);
    if (options?.once) addEventListener.call(target ?? window, type, forget, options);
  });
  after<EventTarget, Call>(EventTarget.prototype, 'removeEventListener', (target, call) => {
    if (TYPES.has(call[0])) listenersOf(target, call[0]).delete(call[1]);
  });
  after(Navigator.prototype, 'getGamepads', () => listenersOf(window, 'gamepadconnected').add(0));

  return (target) => {
    const hears = (type: string): boolean =>
      Boolean(byTarget.get(target)?.get(type)?.size || Reflect.get(target, `on${type}`));
    return EVENTS.filter(([, types]) => types.some(hears)).map(([device]) => device);
  };
}

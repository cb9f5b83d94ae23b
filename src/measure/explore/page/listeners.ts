import { after } from '../../../game/page/patch.ts';
import { DEVICES, type Device } from '../terms.ts';

const EVENTS: Record<Device, string[]> = {
  keys: ['keydown', 'keyup', 'keypress'],
  mouse: [
    ...['click', 'mousedown', 'mouseup', 'mousemove', 'submit'],
    ...['pointerdown', 'pointerup', 'pointermove'],
  ],
  touch: ['touchstart', 'touchend'],
  gamepad: ['gamepadconnected'],
};

/** The devices that something listens to. */
export type Listeners = (target: EventTarget) => Device[];

export function watchListeners(): Listeners {
  const added = new WeakMap<EventTarget, Set<unknown>>();
  const add = (target: EventTarget, type: unknown): void => {
    added.set(target, (added.get(target) ?? new Set()).add(type));
  };
  // Called bare, as `addEventListener()`, it has no `this`.
  after(EventTarget.prototype, 'addEventListener', (target, [type]) => add(target ?? window, type));
  after(Navigator.prototype, 'getGamepads', () => add(window, 'gamepadconnected'));

  return (target) =>
    DEVICES.filter((device) =>
      EVENTS[device].some(
        (type) => added.get(target)?.has(type) || Reflect.get(target, `on${type}`),
      ),
    );
}

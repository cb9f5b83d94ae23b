import type { MadeUpEvent } from '../made-up.ts';

/**
 * Grants pointer lock, which a page that is not on a screen is refused. Returns a function that
 * moves the mouse under it.
 */
export function replacePointerLock(): (event: MadeUpEvent & { type: 'look' }) => void {
  let locked: Element | null = null;
  const lock = async (element: Element | null): Promise<void> => {
    // A browser answers after the call has returned.
    await undefined;
    if (element === locked) return;
    locked = element;
    document.dispatchEvent(new Event('pointerlockchange', { bubbles: true }));
  };
  Element.prototype.requestPointerLock = function (): Promise<void> {
    return lock(this);
  };
  Document.prototype.exitPointerLock = (): void => void lock(null);
  Object.defineProperty(Document.prototype, 'pointerLockElement', { get: () => locked });

  return ({ x, y, buttons, dx, dy }) => {
    const how = { bubbles: true, cancelable: true, composed: true, view: window };
    const move = { ...how, clientX: x, clientY: y, movementX: dx, movementY: dy, buttons };
    locked?.dispatchEvent(
      new PointerEvent('pointermove', {
        ...move,
        button: -1,
        pointerId: 1,
        pointerType: 'mouse',
        isPrimary: true,
      }),
    );
    locked?.dispatchEvent(new MouseEvent('mousemove', move));
  };
}

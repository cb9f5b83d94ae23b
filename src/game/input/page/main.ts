// The page script for the devices that a browser cannot be asked to simulate.

import { FLUSH_KEY } from '../flush.ts';
import { DEVICES_NAME, type MadeUpEvent } from '../made-up.ts';
import { replaceGamepads } from './gamepads.ts';
import { replacePointerLock } from './pointer-lock.ts';
import { preventKeyScrolling } from './scrolling.ts';

const setControl = replaceGamepads();
const look = replacePointerLock();
preventKeyScrolling();

function take(event: MadeUpEvent): void {
  if (event.type === 'gamepad') setControl(event);
  else if (event.type === 'look') look(event);
  else turnWheel(event);
  for (const frame of document.querySelectorAll('iframe')) {
    const { x, y } = frame.getBoundingClientRect();
    // A frame of another origin has no `contentDocument`.
    const inner = Reflect.get(frame.contentDocument?.defaultView ?? {}, DEVICES_NAME);
    inner?.({ ...event, x: event.x - x, y: event.y - y });
  }
}

/** The browser's own wheel events arrive, and scroll the page, some real frames later. */
function turnWheel({ x, y, dx, dy }: MadeUpEvent & { type: 'wheel' }): void {
  const target = document.pointerLockElement ?? document.elementFromPoint(x, y);
  const how = { bubbles: true, cancelable: true, composed: true, view: window };
  const turn = { clientX: x, clientY: y, deltaX: dx, deltaY: dy };
  const legacy = { wheelDeltaX: -dx, wheelDeltaY: -dy };
  if (target instanceof HTMLIFrameElement) return;
  const event = new WheelEvent('wheel', { ...how, ...turn, ...legacy });
  target?.dispatchEvent(event);
}

function hideFlush(event: KeyboardEvent): void {
  if (event.key === FLUSH_KEY && event.code === '') event.stopImmediatePropagation();
}

addEventListener('keyup', hideFlush, { capture: true });
Object.defineProperty(window, DEVICES_NAME, { value: take, configurable: true });

import type { Devtools } from '../browser.ts';
import { atOnce } from './flush.ts';
import { findKey } from './keys.ts';
import { DEVICES_NAME } from './made-up.ts';
import devices from './page/main.ts?page-script';
import type { EventOf, InputEvent } from './script.ts';

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const MOUSE_EVENTS = {
  pointerdown: 'mousePressed',
  pointerup: 'mouseReleased',
  pointermove: 'mouseMoved',
} as const;
const TOUCH_EVENTS = {
  touchstart: 'touchStart',
  touchmove: 'touchMove',
  touchend: 'touchEnd',
} as const;

type Button = keyof typeof BUTTON_BITS;

/**
 * Returns a function that gives a page input, as a player's devices would. Call it before the game
 * loads, since the devices that a browser cannot simulate are put into the page.
 */
export function inputSender(devtools: Devtools): (event: InputEvent) => Promise<unknown> {
  const player = new InputState(devtools);
  // By its name, exploring tells it from the game's code.
  const source = `${devices}\n//# sourceURL=looplab-devices\n`;
  const ready = devtools.send('Page.addScriptToEvaluateOnNewDocument', { source });
  // If the page has gone, the first event says so.
  ready.catch(() => undefined);
  return (event) => ready.then(() => player.send(event));
}

/** What is held down, and where the pointer is. */
class InputState {
  readonly #devtools: Devtools;
  readonly #buttons = new Set<Button>();
  readonly #fingers = new Set<number>();
  #pointer = { x: 0, y: 0, buttons: 0 };

  constructor(devtools: Devtools) {
    this.#devtools = devtools;
  }

  send(event: InputEvent): Promise<unknown> {
    switch (event.type) {
      case 'keydown':
      case 'keyup':
        return this.#key(event);
      case 'pointerdown':
      case 'pointerup':
        return this.#mouse(event);
      case 'pointermove':
        return atOnce(this.#devtools, this.#mouse(event));
      case 'touchstart':
      case 'touchend':
        return this.#touch(event);
      case 'touchmove':
        return atOnce(this.#devtools, this.#touch(event));
      case 'wheel':
      case 'look':
      case 'gamepad': {
        const expression = `${DEVICES_NAME}(${JSON.stringify({ ...event, ...this.#pointer })})`;
        return this.#devtools.send('Runtime.evaluate', { expression });
      }
    }
  }

  #key(event: EventOf<'keydown' | 'keyup'>): Promise<unknown> {
    const { code, key = '', keyCode } = findKey(event.key) ?? {};
    const typed = key === 'Enter' ? '\r' : key;
    return this.#devtools.send('Input.dispatchKeyEvent', {
      type: event.type === 'keyup' ? 'keyUp' : 'keyDown',
      code,
      key,
      text: event.type === 'keydown' && typed.length === 1 ? typed : undefined,
      windowsVirtualKeyCode: keyCode,
    });
  }

  #mouse(event: EventOf<keyof typeof MOUSE_EVENTS>): Promise<unknown> {
    const changed = event.type === 'pointermove' ? undefined : (event.button ?? 'left');
    if (changed) this.#buttons[event.type === 'pointerdown' ? 'add' : 'delete'](changed);
    const held = [...this.#buttons];
    const buttons = held.reduce((bits, button) => bits | BUTTON_BITS[button], 0);
    this.#pointer = { x: event.x, y: event.y, buttons };
    return this.#devtools.send('Input.dispatchMouseEvent', {
      type: MOUSE_EVENTS[event.type],
      ...this.#pointer,
      button: changed ?? held[0] ?? 'none',
      clickCount: changed ? 1 : 0,
    });
  }

  async #touch({ type, finger, x, y }: EventOf<keyof typeof TOUCH_EVENTS>): Promise<unknown> {
    // The browser refuses to move or lift a finger that is not down.
    if (type !== 'touchstart' && !this.#fingers.has(finger)) return undefined;
    this.#fingers[type === 'touchend' ? 'delete' : 'add'](finger);
    return this.#devtools.send('Input.dispatchTouchEvent', {
      type: TOUCH_EVENTS[type],
      touchPoints: [{ id: finger - 1, x, y }],
    });
  }
}

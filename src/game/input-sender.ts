import type { Devtools } from './browser.ts';
import type { InputEvent } from './input.ts';
import { findKey } from './keys.ts';

const MOUSE_EVENTS = {
  pointerdown: 'mousePressed',
  pointerup: 'mouseReleased',
  pointermove: 'mouseMoved',
} as const;

/** Returns a function that gives the page real input, as a keyboard and a mouse would. */
export function inputSender(devtools: Devtools): (event: InputEvent) => Promise<unknown> {
  let isPressed = false;
  return (event) => {
    if ('key' in event) {
      const { code, key = '', keyCode } = findKey(event.key) ?? {};
      const typed = key === 'Enter' ? '\r' : key;
      const text = event.type === 'keydown' && typed.length === 1 ? typed : undefined;
      const type = event.type === 'keyup' ? 'keyUp' : 'keyDown';
      return devtools.send('Input.dispatchKeyEvent', {
        type,
        code,
        key,
        text,
        windowsVirtualKeyCode: keyCode,
      });
    }
    const isMove = event.type === 'pointermove';
    if (!isMove) isPressed = event.type === 'pointerdown';
    return devtools.send('Input.dispatchMouseEvent', {
      type: MOUSE_EVENTS[event.type],
      x: event.x,
      y: event.y,
      button: isMove && !isPressed ? 'none' : 'left',
      buttons: Number(isPressed),
      clickCount: Number(!isMove),
    });
  };
}

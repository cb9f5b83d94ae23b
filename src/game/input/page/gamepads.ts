import { MOST_PADS, PAD_AXES, PAD_BUTTONS } from '../gamepad.ts';
import type { EventOf } from '../script.ts';

/** Where Chromium takes a trigger to be pressed. */
const PRESSED_FROM = 30 / 255;

/**
 * Hides this computer's gamepads, and returns a function that works made-up ones. As in a browser,
 * a pad appears when it is first used.
 */
export function replaceGamepads(): (event: EventOf<'gamepad'>) => void {
  const values = new Map<number, Map<string, number>>();
  const read = (index: number): object | null => {
    const controls = values.get(index);
    if (!controls) return null;
    const valueFor = (name: string): number => controls.get(name) ?? 0;
    return {
      id: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)',
      index,
      connected: true,
      mapping: 'standard',
      timestamp: performance.now(),
      axes: PAD_AXES.map(valueFor),
      buttons: PAD_BUTTONS.map(valueFor).map((value) => ({
        value,
        pressed: value > PRESSED_FROM,
        touched: value > 0,
      })),
      vibrationActuator: null,
    };
  };
  Object.assign(Navigator.prototype, {
    getGamepads: () => Array.from({ length: MOST_PADS }, (_, index) => read(index)),
  });

  return ({ pad, control, value }) => {
    const index = pad - 1;
    const known = values.get(index);
    values.set(index, (known ?? new Map()).set(control, value));
    if (!known)
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: read(index) }));
  };
}

import type { EventOf } from './script.ts';

/** The function in the page that takes the input which the browser cannot be asked to make. */
export const DEVICES_NAME = '__looplabDevices';

/** With the mouse's buttons, and its place in the window that it is given to. */
export type MadeUpEvent = EventOf<'wheel' | 'look' | 'gamepad'> & {
  x: number;
  y: number;
  buttons: number;
};

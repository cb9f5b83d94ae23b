import type { Devtools } from '../devtools.ts';

/** No input has this key, and the page script keeps it from the game. */
export const FLUSH_KEY = 'F24';

/**
 * Waits for a move that has just been sent. The browser keeps moves back for its next real frame,
 * unless other input comes after them, so this sends some.
 */
export function atOnce(devtools: Devtools, move: Promise<unknown>): Promise<unknown> {
  return Promise.all([
    move,
    devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', key: FLUSH_KEY }),
  ]);
}

import type { Loop } from 'looplab';
import type { Action, Input } from './game.ts';

const KEYS: Record<string, Action> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
  Space: 'jump',
};

/** Sends each key with its timestamp, so that it reaches the tick in which it happened. */
export function sendKeysTo(loop: Loop<Input>): void {
  const onKey = (event: KeyboardEvent): void => {
    const action = KEYS[event.code];
    if (!action || event.repeat) return;
    loop.send({ action, pressed: event.type === 'keydown' }, event.timeStamp);
  };
  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
  // A key that is let go in another window sends no event to this one.
  addEventListener('blur', () => {
    for (const action of Object.values(KEYS)) loop.send({ action, pressed: false });
  });
}

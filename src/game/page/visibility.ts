import type { Hitch } from '../display.ts';
import type { Clock } from './clock.ts';
import { wrap, wrapGetter } from './patch.ts';

/** Tells the page that it is hidden for a spell, and then shown, as a switch of tabs would. */
export function hidePage(clock: Clock, { atMs, durationMs }: Hitch): void {
  let isHidden = false;
  for (const name of ['hidden', 'webkitHidden']) {
    wrapGetter(Document.prototype, name, () => isHidden);
  }
  for (const name of ['visibilityState', 'webkitVisibilityState']) {
    wrapGetter(Document.prototype, name, () => (isHidden ? 'hidden' : 'visible'));
  }
  wrap(Document.prototype, 'hasFocus', () => !isHidden);

  const change = (to: boolean): void => {
    isHidden = to;
    for (const type of ['visibilitychange', 'webkitvisibilitychange']) {
      document.dispatchEvent(new Event(type, { bubbles: true }));
    }
  };
  if (clock.nowMs > atMs) return;
  clock.setTask(() => {
    dispatchEvent(new FocusEvent('blur'));
    change(true);
  }, atMs - clock.nowMs);
  clock.setTask(
    () => {
      change(false);
      dispatchEvent(new FocusEvent('focus'));
    },
    atMs + durationMs - clock.nowMs,
  );
}

import type { Clock } from '../../../game/page/clock.ts';
import type { Control, Schedule } from './schedule.ts';

/** Long enough for a game that polls its keys to see one. */
const HOLD_MS = 50;
const BUTTONS = 'button, [role=button], [onclick], input[type=button]';
const CLICK = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

/** Uses each control from inside the page, which costs far less than real input does. */
export function useControls(clock: Clock, { controls }: Schedule): void {
  for (const control of controls) {
    clock.setTask(() => use(control, clock), control.atMs - clock.nowMs);
  }
}

function use(control: Control, clock: Clock): void {
  const bubbling = { bubbles: true, cancelable: true, composed: true };
  if ('key' in control) {
    const init = { ...control, ...bubbling, which: control.keyCode };
    const send = (type: string): unknown =>
      document.activeElement?.dispatchEvent(new KeyboardEvent(type, init));
    send('keydown');
    send('keypress');
    clock.setTask(() => send('keyup'), HOLD_MS);
  } else if ('words' in control) {
    [...document.querySelectorAll<HTMLElement>(BUTTONS)]
      .find((button) => canBeClicked(button) && control.words.test(labelOf(button)))
      ?.click();
  } else {
    const init = { ...bubbling, clientX: innerWidth / 2, clientY: innerHeight / 2 };
    const target = document.elementFromPoint(init.clientX, init.clientY);
    for (const type of CLICK) target?.dispatchEvent(new PointerEvent(type, init));
  }
}

/** A menu that has faded out, or lies under the game, cannot be reached by a player. */
function canBeClicked(button: Element): boolean {
  const { x, y, width, height } = button.getBoundingClientRect();
  return (
    button.checkVisibility({ opacityProperty: true }) &&
    button.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  );
}

function labelOf(button: Element): string {
  return [button.id, button.textContent, button.ariaLabel, button.getAttribute('value')].join(' ');
}

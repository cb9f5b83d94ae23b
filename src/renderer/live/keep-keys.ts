import type { Cancel } from '../../loop/index.ts';

/** Space presses these again, and the arrows move among radio buttons. */
const CLICKABLE = 'button, summary, [type=radio]';
/** The arrows change these. */
const ADJUSTABLE = 'select, [type=range]';

/**
 * Hands the keys back to the game once the pointer has used a control. One that is worked with the
 * keyboard keeps them.
 */
export function keepKeysIn(playArea: HTMLElement): Cancel {
  let isKeyboardInUse = false;
  const afterFocus = (): void => {
    isKeyboardInUse = false;
    const focused = document.activeElement;
    if (focused?.matches(`:is(${CLICKABLE}):not(:focus-visible)`)) playArea.focus();
  };
  // A list must keep the focus until its choice is made, and a slider until it is let go.
  const afterChange = ({ target }: Event): void => {
    if (!isKeyboardInUse && (target as Element).matches(ADJUSTABLE)) playArea.focus();
  };
  const noteDevice = ({ type }: Event): void => {
    isKeyboardInUse = type === 'keydown';
  };
  const listeners = new AbortController();
  const { signal } = listeners;
  addEventListener('focusin', afterFocus, { signal });
  addEventListener('change', afterChange, { signal });
  addEventListener('keydown', noteDevice, { signal });
  addEventListener('pointerdown', noteDevice, { signal });
  // The click may have been on the tab that opened this screen.
  afterFocus();
  return () => listeners.abort();
}

import { beginGesture, endGesture, redo, undo } from './history.ts';

const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Ties undo and redo to their keys, and makes one step of each drag or stretch of typing. */
export function watchUndoKeys(): void {
  /** The control whose entry has been changed and not yet committed. */
  let inUse: EventTarget | null = null;
  const begin = ({ target }: Event): void => {
    inUse = target;
    beginGesture();
  };
  const end = (): void => {
    inUse = null;
    endGesture();
  };
  addEventListener('input', begin, { capture: true });
  addEventListener('change', end, { capture: true });
  addEventListener('focusout', end, { capture: true });

  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || letterOf(event) !== 'z') return;
    const field = document.activeElement?.closest(TEXT_FIELDS);
    // Text that has not been taken yet is the browser's to undo.
    const isTyping = field && (field === inUse || field.ariaInvalid === 'true');
    if (isTyping || document.querySelector(':modal')) return;
    event.preventDefault();
    if (event.shiftKey) redo();
    else undo();
  });
}

/** On a keyboard without Latin letters, shortcuts go by the key's place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/**
 * Drops the second click of a double click if another button has come under the pointer, as Discard
 * does after Record, Cancel after Measure, and Redo after Undo.
 */
export function guardDoubleClicks(): void {
  let first: { button: Element | null; label: string | undefined } | undefined;
  const guard = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    const label = button?.textContent;
    if (event.detail < 2) first = { button, label };
    else if (button && (button !== first?.button || label !== first.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('click', guard, { capture: true });
}

const SCROLLING_KEY = /^(Arrow|Page|Home$|End$)/;
/** These do something else with such keys. */
const FIELDS = 'input, textarea, select, button, [contenteditable]';

/**
 * Keeps keys from scrolling the page. The browser scrolls on real time, so a later click would land
 * on another place in each run.
 */
export function preventKeyScrolling(): void {
  const prevent = (event: KeyboardEvent): void => {
    const { type, key, target } = event;
    const scrolls = type === 'keydown' ? SCROLLING_KEY.test(key) : key === ' ';
    const isField = target instanceof Element && target.matches(FIELDS);
    if (scrolls && !isField) event.preventDefault();
  };
  // Engines ignore an event that is already prevented, so this must be the last listener.
  const listen = addEventListener.bind(window);
  for (const type of ['keydown', 'keypress'] as const)
    listen(type, () => listen(type, prevent, { once: true }), { capture: true });
}

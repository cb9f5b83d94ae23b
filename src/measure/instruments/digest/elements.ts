import { sumText } from './kinds.ts';
import type { Sums } from './sums.ts';

const UNSEEN_ATTRIBUTES = /^(data-|aria-|title$)/;
const LONGEST_ATTRIBUTE = 500;

/** The elements that can be seen, those in shadow trees included. */
export function shownElements(root: ParentNode = document): Element[] {
  const shown: Element[] = [];
  for (const element of root.querySelectorAll('*')) {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    shown.push(element);
    if (element.shadowRoot) shown.push(...shownElements(element.shadowRoot));
  }
  return shown;
}

/** Sums the page's text and its elements, as they are now. Gives the number of elements. */
export function sumElements(sums: Sums): number {
  // biome-ignore lint/performance/useDomNodeTextContent: only what is visible counts.
  for (const line of document.body.innerText.split('\n')) sumText(sums, line);
  const elements = shownElements();
  for (const element of elements) {
    const { localName, id, classList, scrollLeft, scrollTop } = element;
    if (/fps|stats/i.test(id + element.parentElement?.id)) continue;
    const values = element
      .getAttributeNames()
      .filter((name) => !UNSEEN_ATTRIBUTES.test(name))
      .map((name) => element.getAttribute(name) ?? '')
      .map((value) => (value.startsWith('blob:') ? '' : value.slice(0, LONGEST_ATTRIBUTE)));
    // The classes of the body are states, not its name.
    const name = id || element === document.body ? `#${id}` : `.${classList[0] ?? ''}`;
    sums.add(`element ${localName}${name.replace(/\d+/g, '0')}`, [values, scrollLeft, scrollTop]);
  }
  return elements.length;
}

import type { Offer, Target } from '../reports.ts';
import type { Labels } from './canvas.ts';
import { ownText, shownElements } from './elements.ts';
import type { Listeners } from './listeners.ts';
import { inTopPage, onCanvas, stageCanvas } from './stage.ts';

const BUTTONS = 'button, a, [role=button], input:is([type=button], [type=submit], [type=image])';
/** A click on one of these leaves the page, or changes a setting. */
const UNSAFE = 'a[href]:not([href^="#"], [href^="javascript:"]), select, label, :disabled';

export function offerOf(listeners: Listeners, labels: Labels): Offer {
  const elements = shownElements();
  const hearers = [window, document, ...elements];
  const keyHearers = hearers.filter((one) => listeners(one).includes('keys'));
  const hasFocus = (one: EventTarget): boolean =>
    (window === top || parent.document.activeElement === frameElement) &&
    (!(one instanceof Element) || one.contains(document.activeElement));
  const canvas = stageCanvas();
  const canTakeFocus = (one: EventTarget): boolean =>
    window !== top || (one === canvas && canvas.hasAttribute('tabindex'));
  const box = canvas?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];

  return {
    devices: [...new Set(hearers.flatMap(listeners))],
    stage: {
      ...inTopPage(x, y),
      width: Math.min(box.right, innerWidth) - x,
      height: Math.min(box.bottom, innerHeight) - y,
    },
    needsFocus: keyHearers.some((one) => canTakeFocus(one) && !hasFocus(one)),
    hasPointerLock: document.pointerLockElement !== null,
    targets: [
      ...elements.flatMap((element) => (element === canvas ? [] : targetOf(element, listeners))),
      ...labels().flatMap(([label, { canvas, at }]) => {
        const place = onCanvas(canvas, at.x / canvas.width, at.y / canvas.height);
        return place ? { ...place, label, isButton: false } : [];
      }),
    ],
  };
}

function targetOf(element: Element, listeners: Listeners): Target | [] {
  if (element === document.body || element === document.documentElement) return [];
  const isButton =
    element.matches(BUTTONS) ||
    listeners(element).some((device) => device === 'mouse' || device === 'touch');
  if (!isButton && !ownText(element) && element.localName !== 'img') return [];
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = (element.getRootNode() as Document | ShadowRoot).elementFromPoint(x, y);
  if (!element.contains(hit) || hit?.closest(UNSAFE)) return [];
  const names = [
    isButton ? element.textContent : ownText(element),
    ...['value', 'aria-label', 'alt', 'title', 'id', 'class'].map((name) =>
      element.getAttribute(name),
    ),
    element.getAttribute('src')?.split('/').at(-1),
  ];
  const label = names.find((name) => /\p{L}/u.test(name ?? '')) ?? '';
  return { ...inTopPage(x, y), label: label.replace(/\s+/g, ' ').trim(), isButton };
}

import { shownElements } from '../../instruments/digest/elements.ts';
import { isPanel } from '../../instruments/drawn/meters.ts';
import type { Target, Ui } from '../reports.ts';
import type { Listeners } from './listeners.ts';
import { inTopPage, stageCanvas } from './stage.ts';

const MOST_ELEMENTS = 1500;
const BUTTONS = 'button, a, [role=button], input:is([type=button], [type=submit], [type=image])';
/** A click on one of these leaves the page, or changes a setting. */
const UNSAFE = 'a[href]:not([href^="#"], [href^="javascript:"]), select, label, :disabled';

/** `labels` are those on its canvases. */
export function uiOf(listeners: Listeners, labels: Target[]): Ui {
  const elements = shownElements().filter((element) => !isMeter(element));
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
      ...elements
        .slice(0, MOST_ELEMENTS)
        .flatMap((element) => (element === canvas ? [] : targetOf(element, listeners))),
      ...labels,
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
  const type = element.matches('input[type=range]') ? 'slider' : isButton ? 'button' : 'label';
  return { ...inTopPage(x, y), label: label.replace(/\s+/g, ' ').trim(), type };
}

/** What an element says itself, apart from its children. */
function ownText({ childNodes }: Element): string {
  const texts = [...childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
  return texts.join(' ').trim();
}

/** The box of stats.js listens for clicks, which only change its panel. */
function isMeter({ children }: Element): boolean {
  const isSmall = (child: Element): boolean => child instanceof HTMLCanvasElement && isPanel(child);
  return children.length > 1 && [...children].every(isSmall);
}

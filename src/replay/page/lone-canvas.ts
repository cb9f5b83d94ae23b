import type { Box } from '../film.ts';
import {
  contentBox,
  hasPseudoElement,
  isVisible,
  overlap,
  paintedBoxes,
  textBoxes,
} from './layout.ts';

/** With any other value, what is on the screen is not the canvas's own pixels. */
const NEUTRAL = {
  backgroundImage: 'none',
  clipPath: 'none',
  filter: 'none',
  maskImage: 'none',
  mixBlendMode: 'normal',
  opacity: '1',
  rotate: 'none',
  scale: 'none',
} as const;

/** A canvas that can be copied in place of a screenshot, which takes several times as long. */
export interface LoneCanvas {
  canvas: HTMLCanvasElement;
  box: Box;
  /** What shows through it and around it, from the back. */
  backgrounds: { color: string; box: Box }[];
}

/** The canvas in `box`, if nothing else shows there but plain colours behind it. */
export function findLoneCanvas(box: Box): LoneCanvas | undefined {
  const isInBox = (other: Box): boolean => overlap(other, box) !== undefined;
  const canvas = [...document.querySelectorAll('canvas')].find(
    (one) => isVisible(one) && isInBox(contentBox(one)),
  );
  if (!canvas || !['fill', 'contain'].includes(getComputedStyle(canvas).objectFit))
    return undefined;

  const backgrounds: LoneCanvas['backgrounds'] = [];
  for (const element of document.querySelectorAll('html, body, body *')) {
    if (!element.contains(canvas)) {
      if (paintedBoxes(element).some(isInBox)) return undefined;
      continue;
    }
    const isPage = element === document.documentElement || element === document.body;
    if (altersPicture(element) || textBoxes(element).some(isInBox)) return undefined;
    if (!isPage && element !== canvas && clips(element, canvas)) return undefined;
    const color = getComputedStyle(element).backgroundColor;
    backgrounds.push({ color, box: isPage ? box : element.getBoundingClientRect() });
  }
  return { canvas, box: contentBox(canvas), backgrounds };
}

function altersPicture(element: Element): boolean {
  const style = getComputedStyle(element);
  const { is2D, a, b, c, d } = new DOMMatrix(style.transform);
  const isUpright = is2D && a > 0 && d > 0 && b === 0 && c === 0;
  const isNeutral = Object.entries(NEUTRAL).every(
    ([name, value]) => Reflect.get(style, name) === value,
  );
  return !isUpright || !isNeutral || hasPseudoElement(element);
}

function clips(parent: Element, canvas: Element): boolean {
  if (getComputedStyle(parent).overflow === 'visible') return false;
  const whole = canvas.getBoundingClientRect();
  const shown = overlap(whole, parent.getBoundingClientRect());
  return !shown || shown.width < whole.width - 1 || shown.height < whole.height - 1;
}

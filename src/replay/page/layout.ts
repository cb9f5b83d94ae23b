// What a page shows, and where.

import type { Box } from '../film.ts';

const SELF_PAINTING = 'canvas,img,svg,video,iframe,object,embed,input,button,select,textarea,hr';
const TRANSPARENT = 'rgba(0, 0, 0, 0)';
const VISIBLE = { opacityProperty: true, visibilityProperty: true };

export function isVisible(element: Element): boolean {
  return element.checkVisibility(VISIBLE);
}

export function viewport(): Box {
  return { x: 0, y: 0, width: innerWidth, height: innerHeight };
}

/** Where an element paints by itself, leaving out the elements in it. */
export function paintedBoxes(element: Element): Box[] {
  if (!isVisible(element)) return [];
  if (element instanceof HTMLCanvasElement) return [contentBox(element)];
  const style = getComputedStyle(element);
  const fillsItsBox =
    element.matches(SELF_PAINTING) ||
    element.shadowRoot !== null ||
    style.backgroundColor !== TRANSPARENT ||
    style.backgroundImage !== 'none' ||
    style.borderWidth !== '0px' ||
    style.boxShadow !== 'none' ||
    style.backdropFilter !== 'none';
  if (hasPseudoElement(element)) return [grown(element.getBoundingClientRect())];
  return fillsItsBox ? [element.getBoundingClientRect()] : textBoxes(element);
}

export function textBoxes(element: Element): Box[] {
  return [...element.childNodes]
    .filter((node) => node instanceof Text && node.data.trim() !== '')
    .map((text) => {
      const range = new Range();
      range.selectNode(text);
      return range.getBoundingClientRect();
    });
}

export function hasPseudoElement(element: Element): boolean {
  return ['::before', '::after'].some((name) => getComputedStyle(element, name).content !== 'none');
}

/** Where a canvas's pixels are, inside its border and padding. */
export function contentBox(canvas: HTMLCanvasElement): Box {
  const outer = canvas.getBoundingClientRect();
  const style = getComputedStyle(canvas);
  const scale = outer.width / (canvas.offsetWidth || 1);
  const inset = (side: 'Left' | 'Top' | 'Right' | 'Bottom'): number =>
    scale * (parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]));
  const [x, y] = [outer.x + inset('Left'), outer.y + inset('Top')];
  const [width, height] = [outer.right - inset('Right') - x, outer.bottom - inset('Bottom') - y];
  if (style.objectFit !== 'contain') return { x, y, width, height };
  const zoom = Math.min(width / canvas.width, height / canvas.height);
  const fitted = { width: zoom * canvas.width, height: zoom * canvas.height };
  return { x: x + (width - fitted.width) / 2, y: y + (height - fitted.height) / 2, ...fitted };
}

/** Nothing, if they share less than a pixel each way. */
export function overlap(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width >= 1 && height >= 1 ? { x, y, width, height } : undefined;
}

export function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** A pseudo-element has no box to ask for, and its element may have no size. */
function grown({ x, y, width, height }: Box): Box {
  return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
}

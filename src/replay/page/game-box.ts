import type { Session } from '../../game/page/session.ts';
import type { Box } from '../film.ts';
import { overlap, paintedBoxes, union, viewport } from './layout.ts';

const LOOK_MS = 250;
/** Until then, what changes is the page being built. */
const BUILDING_MS = 500;
/** A smaller canvas is a gauge or a map. */
const LARGE_CANVAS_AREA = 300 * 150;
/** Less than this is an ornament on a page whose own background is the game. */
const LEAST_SIDE = 100;

/**
 * Answers `box` with the part of the page that is worth filming, over the whole run: its large
 * canvases and whatever changes around them, or with no such canvas, all that it paints.
 */
export function findGameBox(session: Session): void {
  const found: Partial<Record<'canvas' | 'changed' | 'painted', Box>> = {};
  const changed = new Set<Element>();
  let lookAtMs = BUILDING_MS;

  const add = (kind: keyof typeof found, boxes: Box[]): void => {
    for (const box of boxes) {
      const seen = overlap(box, viewport());
      if (seen) found[kind] = union(found[kind] ?? seen, seen);
    }
  };
  const look = (): void => {
    for (const element of document.querySelectorAll('body *')) {
      const isCanvas = element instanceof HTMLCanvasElement;
      const isChanged = changed.has(element) && !element.querySelector('canvas');
      if (found.canvas && !isCanvas && !isChanged) continue;
      const boxes = paintedBoxes(element);
      add('painted', boxes);
      if (isChanged) add('changed', boxes);
      if (isCanvas) add('canvas', boxes.filter(isLarge));
    }
    changed.clear();
  };

  new MutationObserver((records) => {
    if (session.clock.nowMs < BUILDING_MS) return;
    for (const node of records.flatMap(({ target, addedNodes }) => [target, ...addedNodes])) {
      const element = node instanceof Element ? node : node.parentElement;
      if (element) changed.add(element);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  session.afterFrame.push(() => {
    if (session.clock.nowMs < lookAtMs) return;
    lookAtMs = session.clock.nowMs + LOOK_MS;
    for (const element of session.animated) changed.add(element);
    look();
  });
  session.answer('box', (): Box => {
    look();
    const box = found.canvas ? union(found.canvas, found.changed ?? found.canvas) : found.painted;
    return box && Math.min(box.width, box.height) >= LEAST_SIDE ? box : viewport();
  });
}

function isLarge({ width, height }: Box): boolean {
  return width * height >= LARGE_CANVAS_AREA;
}

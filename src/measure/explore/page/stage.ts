import type { Point } from '../reports.ts';

/** A smaller canvas is a meter or an icon. */
const SMALLEST_AREA = 100 * 100;

/** The largest canvas in view, on which the game is taken to be. Of equals, the one on top. */
export function stageCanvas(): HTMLCanvasElement | undefined {
  const area = (canvas: Element): number => {
    const { width, height, top } = canvas.getBoundingClientRect();
    return top < innerHeight ? width * height : 0;
  };
  return [...document.querySelectorAll('canvas')]
    .filter((canvas) => area(canvas) >= SMALLEST_AREA)
    .sort((a, b) => area(a) - area(b))
    .at(-1);
}

/** Where to click for a point that is given as shares of a canvas, if it is in view. */
export function onCanvas(canvas: Element, across: number, down: number): Point | undefined {
  const box = canvas.getBoundingClientRect();
  const [x, y] = [box.x + across * box.width, box.y + down * box.height];
  const isWithin = [across, down, x / innerWidth, y / innerHeight].every((at) => at > 0 && at < 1);
  return isWithin ? inTopPage(x, y) : undefined;
}

/** Input goes to the outermost page, and this window may be a frame in it. */
export function inTopPage(x: number, y: number, view: Window = window): Point {
  const frame = view.frameElement;
  if (!frame) {
    const within = (at: number, end: number): number => Math.round(Math.max(0, Math.min(at, end)));
    return { x: within(x, view.innerWidth), y: within(y, view.innerHeight) };
  }
  const box = frame.getBoundingClientRect();
  return inTopPage(x + box.x + frame.clientLeft, y + box.y + frame.clientTop, view.parent);
}

import { MOST_PER_PICTURE } from '../layer.ts';
import type { Sort } from '../sighting.ts';
import { tap } from '../tap.ts';
import { CIRCLE, ELLIPSE, LINE_END, LINE_START, RECTANGLE } from './shapes.ts';
import type { Transform } from './transform.ts';

/** A centre and a size, before `transform`. */
export interface PathShape {
  sort: Sort;
  x: number;
  y: number;
  width: number;
  height: number;
  /** A `Path2D` takes the transform under which it is painted. */
  transform: Transform | undefined;
}

/**
 * The shapes of a path under construction. A line counts by its two ends: the middle of a trail of
 * past positions would move differently at each rate, even in a correct game.
 */
export class PathShapes {
  /** The first `count` are the path's. The rest wait to be used again. */
  readonly shapes: PathShape[] = [];
  count = 0;
  readonly #state: { transform: Transform } | undefined;

  constructor(state?: { transform: Transform }) {
    this.#state = state;
  }

  add(sort: Sort, x: number, y: number, width: number, height: number): void {
    const goesOn =
      sort === LINE_END && this.count > 0 && this.shapes[this.count - 1]?.sort === sort;
    // One more than a picture holds, so that the picture says that there were too many.
    if (!goesOn && this.count <= MOST_PER_PICTURE) this.count++;
    const transform = this.#state?.transform;
    const shape = this.shapes[this.count - 1];
    if (!shape) {
      this.shapes.push({ sort, x, y, width, height, transform });
      return;
    }
    shape.sort = sort;
    shape.x = x;
    shape.y = y;
    shape.width = width;
    shape.height = height;
    shape.transform = transform;
  }
}

type Numbers = [number, number, number, number, number, number];

/** Adds to a path whatever its owner, a context or a `Path2D`, is told to outline. */
export function tracePath<Owner extends CanvasPath>(
  prototype: Owner,
  pathOf: (owner: Owner) => PathShapes,
): void {
  const on = (name: string, listener: (owner: Owner, ...args: Numbers) => void): void =>
    tap(prototype, name, listener);
  const lineTo = (owner: Owner, x: number, y: number): void =>
    pathOf(owner).add(LINE_END, +x, +y, 0, 0);

  on('moveTo', (owner, x, y) => pathOf(owner).add(LINE_START, +x, +y, 0, 0));
  on('lineTo', lineTo);
  on('quadraticCurveTo', (owner, _x1, _y1, x, y) => lineTo(owner, x, y));
  on('arcTo', (owner, _x1, _y1, x, y) => lineTo(owner, x, y));
  on('bezierCurveTo', (owner, _x1, _y1, _x2, _y2, x, y) => lineTo(owner, x, y));
  on('arc', (owner, x, y, radius) => pathOf(owner).add(CIRCLE, +x, +y, 2 * radius, 2 * radius));
  on('ellipse', (owner, x, y, a, b) => pathOf(owner).add(ELLIPSE, +x, +y, 2 * a, 2 * b));
  for (const name of ['rect', 'roundRect']) {
    on(name, (owner, x, y, width, height) => {
      pathOf(owner).add(RECTANGLE, +x + width / 2, +y + height / 2, +width, +height);
    });
  }
}

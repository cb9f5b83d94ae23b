import { after } from '../../../game/page/patch.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const MOST_SHAPES = 1500;

/** A centre and a size, before `transform`. */
export interface Shape {
  kind: string;
  x: number;
  y: number;
  width: number;
  height: number;
  transform: DOMMatrix;
}

type Outline = Omit<Shape, 'transform'> & { transform?: DOMMatrix };

/** Where each way of extending a line keeps its end point among its arguments. */
const LINE_ENDS = { lineTo: 0, quadraticCurveTo: 2, arcTo: 2, bezierCurveTo: 4 };

const paths = new WeakMap<object, Outline[]>();

/**
 * Keeps the shapes of the path under construction, and returns a function that gives those that
 * `fill` or `stroke` paints. A line counts by its two ends: the middle of a trail of past
 * positions would move differently at each rate, even in a correct game.
 */
export function tracePaths(prototype: Context): (context: Context, path: unknown) => Shape[] {
  traceOutlines(prototype, (context) => context.getTransform());
  after(prototype, 'beginPath', (context) => paths.delete(context));
  return (context, path) => {
    const outlines =
      path instanceof Path2D ? (paths.get(path) ?? [point('path', [0, 0])]) : paths.get(context);
    // Filling and then stroking a path shows one thing, not two.
    if (!(path instanceof Path2D)) paths.delete(context);
    return (outlines ?? []).map((outline) => ({
      ...outline,
      transform: outline.transform ?? context.getTransform(),
    }));
  };
}

export function tracePathObjects(): void {
  traceOutlines(Path2D.prototype, () => undefined);
}

function traceOutlines<Owner extends CanvasPath>(
  prototype: Owner,
  transformOf: (owner: Owner) => DOMMatrix | undefined,
): void {
  const on = (name: string, outlineOf: (args: number[]) => Outline): void => {
    after<Owner, number[]>(prototype, name, (owner, args) => {
      const path = paths.get(owner) ?? [];
      const outline = outlineOf(args.map(Number));
      const last = path.at(-1);
      if (outline.kind === 'line end' && last?.kind === 'line end') {
        Object.assign(last, outline);
      } else if (path.length < MOST_SHAPES) {
        paths.set(owner, path);
        path.push({ ...outline, transform: transformOf(owner) });
      }
    });
  };
  on('moveTo', (args) => point('line start', args));
  for (const [name, index] of Object.entries(LINE_ENDS)) {
    on(name, (args) => point('line end', args.slice(index)));
  }
  on('arc', ([x = 0, y = 0, r = 0]) => ({ kind: 'circle', x, y, width: 2 * r, height: 2 * r }));
  on('ellipse', ([x = 0, y = 0, a = 0, b = 0]) => ({
    kind: 'ellipse',
    x,
    y,
    width: 2 * a,
    height: 2 * b,
  }));
  for (const name of ['rect', 'roundRect']) {
    on(name, ([x = 0, y = 0, width = 0, height = 0]) => {
      return { kind: 'rectangle', x: x + width / 2, y: y + height / 2, width, height };
    });
  }
}

function point(kind: string, [x = 0, y = 0]: number[]): Outline {
  return { kind, x, y, width: 0, height: 0 };
}

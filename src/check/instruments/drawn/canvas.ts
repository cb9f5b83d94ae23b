import { after } from '../../../game/page/patch.ts';
import { callStack } from '../../../game/page/stack.ts';
import type { Vector } from '../../maths.ts';
import type { Following } from './following.ts';
import { isMeter, isPanel } from './meters.ts';
import { type Context, type Shape, tracePathObjects, tracePaths } from './paths.ts';
import { PENS } from './scope.ts';
import { PIXEL_GRAIN, type Sighting } from './thing.ts';

/** Stacks are slow, and a game that fades its colours has no end of looks. */
const MOST_SITES = 1500;
const STACK_DEPTH = 9;

type Picture = { width: number; height: number; src?: string };

interface ImagePart {
  /** Tells apart images that have no file name, such as the layers of a background. */
  id: string;
  /** Where on a sprite sheet it is cut from. */
  frame: Vector | undefined;
}

/** Follows what is drawn on 2D canvases, where it lands after the transform. */
export function followCanvas({ recorder }: Following): void {
  const sites = new Map<string, string>();

  const draw = (context: Context, shape: Shape, paint: string, image?: ImagePart): void => {
    if (isPanel(context.canvas)) return;
    const { kind, x, y, width, height, transform: m } = shape;
    const at = [m.a * x + m.c * y + m.e, m.b * x + m.d * y + m.f];
    const size = [width * Math.hypot(m.a, m.b), height * Math.hypot(m.c, m.d)];
    const look = width ? `${paint} ${Math.round(width)}×${Math.round(height)}`.trim() : paint;
    const values: Sighting['values'] = { position: at, rotation: [Math.atan2(m.b, m.a)], size };
    if (image?.frame) values.animation = image.frame;
    if (!sites.has(kind + look) && sites.size < MOST_SITES)
      sites.set(kind + look, callStack(STACK_DEPTH));
    const stack = sites.get(kind + look);
    recorder.glimpse(context.canvas, {
      kind,
      look,
      paint: image?.id ?? paint,
      stack,
      grain: PIXEL_GRAIN,
      at,
      values,
    });
  };

  /** A game that draws inside its catch-up loop makes several pictures in one frame. */
  const endIfCovered = (context: Context, [, , width = 0, height = 0]: number[]): void => {
    const { canvas } = context;
    if (width >= canvas.width && height >= canvas.height) recorder.endPicture(canvas);
  };

  tracePathObjects();
  for (const prototype of PENS) {
    const shapesOf = tracePaths(prototype);
    after<Context, number[]>(prototype, 'clearRect', endIfCovered);
    after<Context, number[]>(prototype, 'fillRect', endIfCovered);

    for (const style of ['fill', 'stroke'] as const) {
      const paintOf = (context: Context): string => {
        const paint = context[`${style}Style`];
        // Things fade without becoming other things.
        return typeof paint === 'string' ? paint.replace(/^rgba(.*),.*/, 'rgb$1)') : 'shaded';
      };
      after<Context, number[]>(prototype, `${style}Rect`, (context, box) => {
        draw(context, boxShape('rectangle', context, box), paintOf(context));
      });
      after<Context, [unknown, number, number]>(
        prototype,
        `${style}Text`,
        (context, [text, x, y]) => {
          const words = String(text).slice(0, 30);
          if (isMeter(words)) return;
          draw(context, boxShape('text', context, [x, y]), `“${words.replace(/\d+/g, '#')}”`);
        },
      );
      after<Context, unknown[]>(prototype, style, (context, [path]) => {
        for (const shape of shapesOf(context, path)) draw(context, shape, paintOf(context));
      });
    }

    after<Context, [Picture, ...number[]]>(
      prototype,
      'drawImage',
      (context, [image, ...numbers]) => {
        const cropped = numbers.length === 8;
        const [x = 0, y = 0, width = image.width, height = image.height] = numbers.slice(
          cropped ? 4 : 0,
        );
        const { name, id } = labelOf(image);
        const frame = cropped ? numbers.slice(0, 2).map(Number) : undefined;
        draw(context, boxShape(name, context, [x, y, width, height]), '', { id, frame });
      },
    );
  }
}

function boxShape(kind: string, context: Context, box: number[]): Shape {
  const [x = 0, y = 0, width = 0, height = 0] = box.map(Number);
  return {
    kind,
    x: x + width / 2,
    y: y + height / 2,
    width,
    height,
    transform: context.getTransform(),
  };
}

const labels = new WeakMap<Picture, { name: string; id: string }>();
let unnamed = 0;

function labelOf(image: Picture): { name: string; id: string } {
  let label = labels.get(image);
  if (!label) {
    const file = /^http.*\/([^/?#]+)/.exec(image.src ?? '')?.[1];
    label = file ? { name: `image ${file}`, id: '' } : { name: 'image', id: String(++unnamed) };
    labels.set(image, label);
  }
  return label;
}

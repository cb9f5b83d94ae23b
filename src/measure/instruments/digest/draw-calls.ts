import { partOf } from '../../../game/page/heap.ts';
import { prototypesOf } from '../../../game/page/patch.ts';
import { GLS, type Gl, PENS, type Pen } from '../drawn/scope.ts';
import { kindOfMesh, SOUND, sumText } from './kinds.ts';
import type { Sums } from './sums.ts';

/** A canvas no larger than this that shows a frame rate is a meter, such as that of stats.js. */
const LARGEST_METER_AREA = 250 * 120;
export const PEN_MARKS = /^(fill|stroke)(Rect|Text)?$|^(clearRect|drawImage)$/;
/** These decide where the next mark lands, and how it looks. */
const PEN_SETTINGS =
  /^(arc|ellipse|rect|roundRect|.+To|translate|rotate|scale|(setT|t)ransform|(fill|stroke)Style|globalAlpha|lineWidth|lineDashOffset|font|filter|shadowBlur)$/;
/** Where each draw call is given its number of vertices. */
export const GL_DRAWS = {
  drawArrays: 2,
  drawElements: 1,
  drawRangeElements: 3,
  drawArraysInstanced: 2,
  drawElementsInstanced: 1,
};
const GL_SETTINGS = /^(uniform(Matrix)?\d|clearColor|scissor)/;

export interface Image {
  src?: string;
  width: number;
  height: number;
}

/** Hears of each text and each image file that is drawn in 2D, with the arguments of its call. */
export type OnLabel = (pen: Pen, label: string, args: unknown[]) => void;

/** Sums what is drawn on any kind of canvas, and when sounds start. */
export function sumDrawCalls(sums: Sums, onLabel?: OnLabel): void {
  for (const owner of PENS) sumPen(owner, sums, onLabel);
  for (const owner of prototypesOf('Path2D')) {
    for (const name of Object.keys(owner)) listen(owner, name, (_path, args) => sums.prepare(args));
  }
  for (const owner of GLS) sumGl(owner, sums);
  listen(globalThis, 'createImageBitmap', (_global, [image]) => {
    if (image instanceof ImageData) sums.add('pixels', [image.data]);
  });
  for (const owner of prototypesOf('GPUQueue')) {
    listen(owner, 'writeBuffer', (_queue, [, , data, from, count]) =>
      sums.add('buffer', [partOf(data, from, count)]),
    );
  }
  const players = ['AudioBufferSourceNode', 'AudioScheduledSourceNode', 'HTMLMediaElement'];
  for (const owner of prototypesOf(...players)) {
    for (const name of ['start', 'play']) listen(owner, name, () => sums.add(SOUND, []));
  }
}

function sumPen(owner: Pen, sums: Sums, onLabel: OnLabel | undefined): void {
  const meters = new WeakSet<Pen>();
  const files = new WeakMap<Image, string>();
  const hear = (name: string, listener: (pen: Pen, args: unknown[]) => void): void =>
    listen(owner, name, (pen, args) => meters.has(pen) || listener(pen, args));

  const markText = (pen: Pen, args: unknown[]): void => {
    const { width, height } = pen.canvas;
    if (sumText(sums, String(args[0]), args.slice(1))) onLabel?.(pen, String(args[0]), args);
    else if (width * height <= LARGEST_METER_AREA) meters.add(pen);
  };
  const markImage = (pen: Pen, args: unknown[]): void => {
    const image = args[0] as Image;
    const file = files.get(image) ?? /^http[^?]*\/([^?]*)/.exec(image.src ?? '')?.[1] ?? '';
    files.set(image, file);
    sums.add(`image ${file || image.width}`, args);
    if (file) onLabel?.(pen, file, args);
  };
  for (const name of Object.keys(owner)) {
    if (PEN_SETTINGS.test(name)) hear(name, (_pen, args) => sums.prepare(args));
    else if (!PEN_MARKS.test(name)) continue;
    else if (name.endsWith('Text')) hear(name, markText);
    else hear(name, name === 'drawImage' ? markImage : (_pen, args) => sums.add(name, args));
  }
  hear('putImageData', (_pen, [image]) => sums.add('pixels', [Object(image).data]));
}

function sumGl(owner: Gl, sums: Sums): void {
  const sizes = new WeakMap<object, string>();
  let texture: object | undefined;
  const prepare = (data: unknown, from: unknown, count: unknown): void =>
    sums.prepare([partOf(data, from, count)]);

  for (const name of Object.keys(owner).filter((key) => GL_SETTINGS.test(key))) {
    const at = name.includes('Matrix') ? 2 : 1;
    listen(owner, name, (_gl, args) =>
      name.endsWith('v') ? prepare(args[at], args[at + 1], args[at + 2]) : sums.prepare(args),
    );
  }
  listen(owner, 'bufferData', (_gl, [, data, , from, count]) => prepare(data, from, count));
  listen(owner, 'bufferSubData', (_gl, [, , data, from, count]) => prepare(data, from, count));
  listen(owner, 'bindTexture', (_gl, [, bound]) => {
    texture = bound ?? texture;
  });
  for (const name of ['texImage2D', 'texStorage2D', 'compressedTexImage2D']) {
    listen(owner, name, (_gl, args) => {
      const { width = args[3], height = args[4] } = Object(args.at(-1));
      if (texture && !sizes.has(texture)) sizes.set(texture, `${width},${height}`);
    });
  }
  for (const [name, countAt] of Object.entries(GL_DRAWS)) {
    listen(owner, name, (_gl, args) => {
      sums.add(kindOfMesh((texture && sizes.get(texture)) ?? '', Number(args[countAt])), args);
    });
  }
}

/** Hears the calls of a method, or the writes to a property. */
function listen<Self extends object>(
  owner: Self,
  name: string,
  listener: (self: Self, args: unknown[]) => unknown,
): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const role = descriptor?.set ? 'set' : 'value';
  const original: unknown = descriptor?.[role];
  if (typeof original !== 'function') return;
  Object.defineProperty(owner, name, {
    ...descriptor,
    [role](this: Self, ...args: unknown[]): unknown {
      const result = original.apply(this, args);
      listener(this, args);
      return result;
    },
  });
}

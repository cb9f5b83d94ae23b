import { partOf } from '../../../game/page/heap.ts';
import { prototypesOf } from '../../../game/page/patch.ts';
import { GLS, PENS } from '../drawn/scope.ts';
import type { Sums } from './sums.ts';

/** A canvas no larger than this that shows a frame rate is a meter, such as that of stats.js. */
const LARGEST_METER_AREA = 250 * 120;
const PAINTING =
  /^(fill|stroke|draw|arc|ellipse|rect|roundRect|moveTo|.+To$|translate|rotate|scale|(set)?transform|putImageData|clearRect)/i;
const PAINTS = [
  'fillStyle',
  'strokeStyle',
  'globalAlpha',
  'lineWidth',
  'lineDashOffset',
  'font',
  'filter',
  'shadowBlur',
];
const GL_INPUT = /^(uniform(Matrix)?\d|draw(Arrays|Elements)|clearColor|scissor)/;

type Listener = (self: { canvas: { width: number; height: number } }, args: unknown[]) => void;

/** Takes a text for the digest, and says whether it was free of a meter's readings. */
type Say = (kind: string, text: string) => boolean;

/** Sums what is drawn on any kind of canvas, and when sounds start. */
export function digestCanvases(sums: Sums, say: Say): void {
  const meters = new WeakSet<object>();
  for (const owner of PENS) {
    for (const name of Object.keys(owner).filter(
      (key) => PAINTING.test(key) || PAINTS.includes(key),
    )) {
      listen(owner, name, ({ canvas }, args) => {
        if (meters.has(canvas)) return;
        if (name.endsWith('Text') && !say('words', String(args[0]))) {
          if (canvas.width * canvas.height <= LARGEST_METER_AREA) meters.add(canvas);
        } else sums.add(name, name === 'putImageData' ? [Object(args[0]).data] : args);
      });
    }
  }
  for (const owner of prototypesOf('Path2D')) {
    for (const name of Object.keys(owner))
      listen(owner, name, (_path, args) => sums.add('path', args));
  }
  for (const owner of GLS) {
    for (const name of Object.keys(owner).filter((key) => GL_INPUT.test(key))) {
      const at = name.includes('Matrix') ? 2 : 1;
      listen(owner, name, (_gl, args) =>
        sums.add(name, name.endsWith('v') ? [partOf(args[at], args[at + 1], args[at + 2])] : args),
      );
    }
    listen(owner, 'bufferData', (_gl, args) =>
      sums.add('buffer', [partOf(args[1], args[3], args[4])]),
    );
    listen(owner, 'bufferSubData', (_gl, args) =>
      sums.add('buffer', [partOf(args[2], args[3], args[4])]),
    );
  }
  listen(globalThis, 'createImageBitmap', (_global, [image]) => {
    if (image instanceof ImageData) sums.add('putImageData', [image.data]);
  });
  for (const owner of prototypesOf('GPUQueue')) {
    listen(owner, 'writeBuffer', (_queue, args) =>
      sums.add('buffer', [partOf(args[2], args[3], args[4])]),
    );
  }
  for (const owner of prototypesOf(
    'AudioBufferSourceNode',
    'AudioScheduledSourceNode',
    'HTMLMediaElement',
  )) {
    for (const name of ['start', 'play']) listen(owner, name, () => sums.add('sound', []));
  }
}

/** Hears the calls of a method, or the writes to a property. */
function listen(owner: object, name: string, listener: Listener): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const role = descriptor?.set ? 'set' : 'value';
  const original: unknown = descriptor?.[role];
  if (typeof original !== 'function') return;
  Object.defineProperty(owner, name, {
    ...descriptor,
    [role](this: Parameters<Listener>[0], ...args: unknown[]): unknown {
      const result = original.apply(this, args);
      listener(this, args);
      return result;
    },
  });
}

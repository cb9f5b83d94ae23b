import { after, prototypesOf } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';
import { mix, type Sketch, textLook } from './sketch.ts';
import { skipUnseen } from './unseen.ts';

/** What these are given decides where the next mark lands. */
const PLACING = [
  ...['translate', 'rotate', 'scale', 'transform', 'setTransform', 'moveTo', 'lineTo'],
  ...['arc', 'arcTo', 'ellipse', 'rect', 'roundRect', 'bezierCurveTo', 'quadraticCurveTo'],
];
const SHAPES = ['fill', 'stroke', 'fillRect', 'strokeRect'];
const MOST_LABELS = 200;

type Pen = CanvasRenderingContext2D;

/** A word or an image on a canvas in the page, and its middle in that canvas's pixels. */
export interface Label {
  canvas: HTMLCanvasElement;
  at: DOMPoint;
  /** When it was last drawn. */
  atMs: number;
}

/** The labels that are on show, by their text or their file's name. */
export type Labels = () => [string, Label][];

/** Notes what is drawn on 2D canvases. */
export function watchCanvases(session: Session, sketch: Sketch): Labels {
  const labels = new Map<string, Label>();
  const drawnMs = new WeakMap<HTMLCanvasElement, number>();
  let placing = 0;

  const mark = (pen: Pen, look: string, args: unknown[]): void => {
    sketch.note(look, mix(mix(mix(placing, args), pen.globalAlpha), pen.fillStyle));
    placing = 0;
    drawnMs.set(pen.canvas, session.clock.nowMs);
  };
  const label = (pen: Pen, name: string, middle: () => DOMPointInit): void => {
    const atMs = session.clock.nowMs;
    if (!pen.canvas.isConnected || labels.get(name)?.atMs === atMs) return;
    labels.delete(name);
    labels.set(name, { canvas: pen.canvas, at: pen.getTransform().transformPoint(middle()), atMs });
    if (labels.size > MOST_LABELS) labels.delete(labels.keys().next().value ?? '');
  };

  for (const pens of prototypesOf<Pen>(
    'CanvasRenderingContext2D',
    'OffscreenCanvasRenderingContext2D',
  )) {
    skipUnseen(session, pens);
    for (const method of PLACING) {
      after(pens, method, (_pen, args) => {
        placing = mix(placing, args);
      });
    }
    for (const method of SHAPES) after(pens, method, (pen, args) => mark(pen, method, args));
    for (const method of ['fillText', 'strokeText']) {
      after<Pen, [unknown, number, number]>(pens, method, (pen, args) => {
        const [text, x, y] = [String(args[0]), args[1], args[2]];
        mark(pen, textLook(text), args);
        label(pen, text, () => middleOfText(pen.measureText(text), x, y));
      });
    }
    after<Pen, [Source, ...number[]]>(pens, 'drawImage', (pen, args) => {
      const [image, ...numbers] = args;
      const file = fileOf(image);
      const isPart = numbers.length === 8;
      const size = isPart ? numbers.slice(2, 4).map(Math.round) : [image.width, image.height];
      mark(pen, `image ${file} ${size}`, args);
      const [x = 0, y = 0, width = image.width, height = image.height] = numbers.slice(
        isPart ? 4 : 0,
      );
      if (file) label(pen, file, () => ({ x: x + width / 2, y: y + height / 2 }));
    });
    after<Pen, [ImageData]>(pens, 'putImageData', (pen, [{ data }]) => mark(pen, 'pixels', [data]));
  }

  return () => [...labels].filter(([, { canvas, atMs }]) => drawnMs.get(canvas) === atMs);
}

interface Source {
  src?: string;
  width: number;
  height: number;
}

function fileOf({ src = '' }: Source): string {
  return src.startsWith('http') ? src.slice(src.lastIndexOf('/') + 1).replace(/\?.*/, '') : '';
}

function middleOfText(metrics: TextMetrics, x: number, y: number): DOMPointInit {
  return {
    x: x + (metrics.actualBoundingBoxRight - metrics.actualBoundingBoxLeft) / 2,
    y: y + (metrics.actualBoundingBoxDescent - metrics.actualBoundingBoxAscent) / 2,
  };
}

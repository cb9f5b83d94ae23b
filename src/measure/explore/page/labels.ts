import type { Image } from '../../instruments/digest/draw-calls.ts';
import type { Pen } from '../../instruments/drawn/scope.ts';
import type { Target } from '../reports.ts';
import { onCanvas } from './stage.ts';

const MOST_LABELS = 200;
/** A label that was drawn this long before the canvas's last one has been painted over. */
const STALE_MS = 100;

interface Label {
  canvas: HTMLCanvasElement;
  /** Its middle, in the canvas's pixels. */
  middle: DOMPoint;
  drawnMs: number;
}

/** Keeps the places of the words and image files on the page's 2D canvases. */
export class Labels {
  readonly #clock: { nowMs: number };
  readonly #labels = new Map<string, Label>();

  constructor(clock: { nowMs: number }) {
    this.#clock = clock;
  }

  /** `args` are those of `fillText`, `strokeText` or `drawImage`. */
  note(pen: Pen, name: string, args: unknown[]): void {
    const labels = this.#labels;
    const { canvas } = pen;
    const drawnMs = this.#clock.nowMs;
    if (!('isConnected' in canvas && canvas.isConnected)) return;
    if (labels.get(name)?.drawnMs === drawnMs) return;
    const middle = typeof args[0] === 'object' ? middleOfImage(args) : middleOfText(pen, args);
    labels.delete(name);
    labels.set(name, { canvas, middle: pen.getTransform().transformPoint(middle), drawnMs });
    if (labels.size > MOST_LABELS) labels.delete(labels.keys().next().value ?? '');
  }

  /** Those that are on show. */
  targets(): Target[] {
    const labels = [...this.#labels];
    const lastMs = new Map(labels.map(([, { canvas, drawnMs }]) => [canvas, drawnMs]));
    return labels.flatMap(([label, { canvas, middle, drawnMs }]) => {
      const place = onCanvas(canvas, middle.x / canvas.width, middle.y / canvas.height);
      const isShown = (lastMs.get(canvas) ?? 0) - drawnMs < STALE_MS;
      return place && isShown ? { ...place, label, type: 'label' as const } : [];
    });
  }
}

function middleOfText(pen: Pen, [text, x, y]: unknown[]): DOMPointInit {
  const metrics = pen.measureText(String(text));
  return {
    x: Number(x) + (metrics.actualBoundingBoxRight - metrics.actualBoundingBoxLeft) / 2,
    y: Number(y) + (metrics.actualBoundingBoxDescent - metrics.actualBoundingBoxAscent) / 2,
  };
}

function middleOfImage(args: unknown[]): DOMPointInit {
  const [image, ...numbers] = args as [Image, ...number[]];
  // Of eight numbers, the first four say which part of the image is drawn.
  const [x = 0, y = 0, width = image.width, height = image.height] = numbers.slice(-4);
  return { x: x + width / 2, y: y + height / 2 };
}

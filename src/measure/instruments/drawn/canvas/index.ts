import { afterSet } from '../../../../game/page/patch.ts';
import type { Following } from '../following.ts';
import { CANVASES, type Canvas, PENS, type Pen } from '../scope.ts';
import { gate, tap } from '../tap.ts';
import type { Fade } from '../track.ts';
import type { Fades } from './fades.ts';
import { Path, tracePath } from './paths.ts';
import { labelOf, PATH, type Picture, RECTANGLE, TEXT, wordsOf } from './shapes.ts';
import { Sheet } from './sheet.ts';
import { type Paint, type Style, traceState } from './state.ts';

type Box = [x: number, y: number, width: number, height: number];
type SheetOf = (pen: Pen) => Sheet;

/** Lent to each call whose paint is no colour. */
const label: Paint = { name: '', opacity: 1 };
const pathObjects = new WeakMap<Path2D, Path>();

/** Follows what is drawn on 2D canvases, where it lands after the transform. Gives their fades. */
export function followCanvas(following: Following): () => Fade[] {
  const fades: Fades[] = [];
  const sheets = new WeakMap<Pen | Canvas, Sheet>();
  let last: Sheet | undefined;
  const sheetOf = (pen: Pen): Sheet => {
    if (last?.pen === pen) return last;
    last = sheets.get(pen);
    if (last) return last;
    last = new Sheet(pen, following);
    sheets.set(pen, last).set(pen.canvas, last);
    fades.push(last.fades);
    return last;
  };

  tracePath(Path2D.prototype, (owner) => {
    const path = pathObjects.get(owner) ?? new Path();
    pathObjects.set(owner, path);
    return path;
  });
  for (const prototype of CANVASES) {
    for (const side of ['width', 'height']) {
      afterSet(prototype, side, (canvas) => sheets.get(canvas)?.reset());
    }
  }
  for (const prototype of PENS) {
    traceState(prototype, (pen) => sheetOf(pen).state);
    tracePath(prototype, (pen) => sheetOf(pen).path);
    tap(prototype, 'reset', (pen) => sheetOf(pen).reset());
    tap(prototype, 'beginPath', (pen) => {
      sheetOf(pen).path.count = 0;
    });
    // Such a canvas is followed by its pixels.
    tap(prototype, 'putImageData', (pen) => {
      sheetOf(pen).skipper.insist();
      sheetOf(pen).fades.wipedMs = following.session.clock.nowMs;
    });
    gate<Pen, Box>(prototype, 'clearRect', (pen, x, y, width, height) => {
      const sheet = sheetOf(pen);
      if (sheet.isCoveredBy(x, y, width, height)) sheet.wipe();
      // A game that clears only a part of the canvas leaves no trail there either.
      sheet.fades.wipedMs = following.session.clock.nowMs;
      return sheet.skipper.isWanted;
    });
    followStyle(prototype, 'fill', sheetOf, following);
    followStyle(prototype, 'stroke', sheetOf, following);
    followImages(prototype, sheetOf, following);
  }
  return () => fades.flatMap((one) => one.read());
}

function followStyle(
  prototype: Pen,
  style: Style,
  sheetOf: SheetOf,
  { recorder }: Following,
): void {
  gate<Pen, Box>(prototype, `${style}Rect`, (pen, x, y, width, height) => {
    const sheet = sheetOf(pen);
    const paint = sheet.state.paint(style);
    const covers = style === 'fill' && sheet.isCoveredBy(x, y, width, height);
    if (covers) sheet.cover(paint.opacity * pen.globalAlpha);
    sheet.draw(RECTANGLE, paint, +x + width / 2, +y + height / 2, +width, +height);
    return sheet.skipper.isWanted;
  });

  gate(prototype, `${style}Text`, (pen, text: unknown, x: number, y: number) => {
    const sheet = sheetOf(pen);
    label.name = wordsOf(String(text));
    label.opacity = sheet.state.paint(style).opacity;
    if (label.name && sheet.draw(TEXT, label, +x, +y, 0, 0)) recorder.signals.show(String(text));
    return sheet.skipper.isWanted;
  });

  gate(prototype, style, (pen, object: unknown) => {
    const sheet = sheetOf(pen);
    const paint = sheet.state.paint(style);
    const path = object instanceof Path2D ? pathObjects.get(object) : sheet.path;
    if (!path) sheet.draw(PATH, paint, 0, 0, 0, 0);
    for (let index = 0; path && index < path.count; index++) {
      const one = path.shapes[index];
      if (one) sheet.draw(one.sort, paint, one.x, one.y, one.width, one.height, one.transform);
    }
    // Filling and then stroking a path shows one thing, not two.
    if (path === sheet.path) path.count = 0;
    return sheet.skipper.isWanted;
  });
}

function followImages(prototype: Pen, sheetOf: SheetOf, { readers }: Following): void {
  type Args = [Picture, number, number, number?, number?, number?, number?, number?, number?];
  gate<Pen, Args>(prototype, 'drawImage', (pen, image, x0, y0, w0, h0, x1, y1, w1, h1) => {
    // The context throws the error that the game expects.
    if (typeof image !== 'object' || image === null) return true;
    const sheet = sheetOf(pen);
    const { skipper } = sheet;
    const { sort, id } = labelOf(image);
    const x = Number(x1 ?? x0);
    const y = Number(y1 ?? y0);
    const width = Number(w1 ?? w0 ?? image.width);
    const height = Number(h1 ?? h0 ?? image.height);
    // It may be one of several layers, so the picture goes on.
    if (sheet.isCoveredBy(x, y, width, height) && pen.globalAlpha === 1) skipper.repaint();

    label.name = id;
    label.opacity = 1;
    const values = sheet.draw(sort, label, x + width / 2, y + height / 2, width, height);
    if (values) {
      values[6] = x1 === undefined ? 0 : +x0;
      values[7] = x1 === undefined ? 0 : +y0;
    }
    if (skipper.isWanted) readers.read(image, skipper.isPassing);
    return skipper.isWanted;
  });
}

import { afterSet } from '../../../../game/page/patch.ts';
import type { Following } from '../following.ts';
import { CANVASES, type Canvas, PENS, type Pen } from '../scope.ts';
import { gate, tap } from '../tap.ts';
import type { Fade } from '../track.ts';
import type { Fades } from './fades.ts';
import { FollowedCanvas } from './followed-canvas.ts';
import { PathShapes, tracePath } from './paths.ts';
import { type DrawnImage, labelOf, PATH, RECTANGLE, TEXT, wordsOf } from './shapes.ts';
import { type Paint, type Style, traceState } from './state.ts';

type RectArguments = [x: number, y: number, width: number, height: number];
type FollowedCanvasOf = (pen: Pen) => FollowedCanvas;

/** Lent to each call whose paint is no colour. */
const label: Paint = { name: '', opacity: 1 };
const pathObjects = new WeakMap<Path2D, PathShapes>();

/** Follows what is drawn on 2D canvases, where it lands after the transform. Gives their fades. */
export function followCanvas(following: Following): () => Fade[] {
  const fades: Fades[] = [];
  const followedCanvases = new WeakMap<Pen | Canvas, FollowedCanvas>();
  let last: FollowedCanvas | undefined;
  const followedOf = (pen: Pen): FollowedCanvas => {
    if (last?.pen === pen) return last;
    last = followedCanvases.get(pen);
    if (last) return last;
    last = new FollowedCanvas(pen, following);
    followedCanvases.set(pen, last).set(pen.canvas, last);
    fades.push(last.fades);
    return last;
  };

  tracePath(Path2D.prototype, (owner) => {
    const path = pathObjects.get(owner) ?? new PathShapes();
    pathObjects.set(owner, path);
    return path;
  });
  for (const prototype of CANVASES) {
    for (const side of ['width', 'height']) {
      afterSet(prototype, side, (canvas) => followedCanvases.get(canvas)?.reset());
    }
  }
  for (const prototype of PENS) {
    traceState(prototype, (pen) => followedOf(pen).state);
    tracePath(prototype, (pen) => followedOf(pen).path);
    tap(prototype, 'reset', (pen) => followedOf(pen).reset());
    tap(prototype, 'beginPath', (pen) => {
      followedOf(pen).path.count = 0;
    });
    // Such a canvas is followed by its pixels.
    tap(prototype, 'putImageData', (pen) => {
      followedOf(pen).skipper.insist();
      followedOf(pen).fades.wipedMs = following.session.clock.nowMs;
    });
    gate<Pen, RectArguments>(prototype, 'clearRect', (pen, x, y, width, height) => {
      const followed = followedOf(pen);
      if (followed.isCoveredBy(x, y, width, height)) followed.wipe();
      // A game that clears only a part of the canvas leaves no trail there either.
      followed.fades.wipedMs = following.session.clock.nowMs;
      return followed.skipper.isWanted;
    });
    followStyle(prototype, 'fill', followedOf, following);
    followStyle(prototype, 'stroke', followedOf, following);
    followImages(prototype, followedOf, following);
  }
  return () => fades.flatMap((one) => one.read());
}

function followStyle(
  prototype: Pen,
  style: Style,
  followedOf: FollowedCanvasOf,
  { recorder }: Following,
): void {
  gate<Pen, RectArguments>(prototype, `${style}Rect`, (pen, x, y, width, height) => {
    const followed = followedOf(pen);
    const paint = followed.state.paint(style);
    const covers = style === 'fill' && followed.isCoveredBy(x, y, width, height);
    if (covers) followed.cover(paint.opacity * pen.globalAlpha);
    followed.draw(RECTANGLE, paint, +x + width / 2, +y + height / 2, +width, +height);
    return followed.skipper.isWanted;
  });

  gate(prototype, `${style}Text`, (pen, text: unknown, x: number, y: number) => {
    const followed = followedOf(pen);
    label.name = wordsOf(String(text));
    label.opacity = followed.state.paint(style).opacity;
    if (label.name && followed.draw(TEXT, label, +x, +y, 0, 0)) recorder.signals.show(String(text));
    return followed.skipper.isWanted;
  });

  gate(prototype, style, (pen, object: unknown) => {
    const followed = followedOf(pen);
    const paint = followed.state.paint(style);
    const path = object instanceof Path2D ? pathObjects.get(object) : followed.path;
    if (!path) followed.draw(PATH, paint, 0, 0, 0, 0);
    for (let index = 0; path && index < path.count; index++) {
      const one = path.shapes[index];
      if (one) followed.draw(one.sort, paint, one.x, one.y, one.width, one.height, one.transform);
    }
    // Filling and then stroking a path shows one thing, not two.
    if (path === followed.path) path.count = 0;
    return followed.skipper.isWanted;
  });
}

function followImages(prototype: Pen, followedOf: FollowedCanvasOf, { readers }: Following): void {
  type Args = [DrawnImage, number, number, number?, number?, number?, number?, number?, number?];
  gate<Pen, Args>(prototype, 'drawImage', (pen, image, x0, y0, w0, h0, x1, y1, w1, h1) => {
    // The context throws the error that the game expects.
    if (typeof image !== 'object' || image === null) return true;
    const followed = followedOf(pen);
    const { skipper } = followed;
    const { sort, id } = labelOf(image);
    const x = Number(x1 ?? x0);
    const y = Number(y1 ?? y0);
    const width = Number(w1 ?? w0 ?? image.width);
    const height = Number(h1 ?? h0 ?? image.height);
    // It may be one of several layers, so the picture goes on.
    if (followed.isCoveredBy(x, y, width, height) && pen.globalAlpha === 1) skipper.repaint();

    label.name = id;
    label.opacity = 1;
    const values = followed.draw(sort, label, x + width / 2, y + height / 2, width, height);
    if (values) {
      values[6] = x1 === undefined ? 0 : +x0;
      values[7] = x1 === undefined ? 0 : +y0;
    }
    if (skipper.isWanted) readers.read(image, skipper.isPassing);
    return skipper.isWanted;
  });
}

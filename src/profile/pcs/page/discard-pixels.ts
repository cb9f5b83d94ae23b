import { after, prototypesOf } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';
import { GLS, PENS } from '../../../measure/instruments/drawn/scope.ts';

/**
 * Throws away what a game draws faster than real time, unless it reads pixels back. Left alone,
 * many frames' pixels would be made at once inside some task, and timed as the game's own work.
 * Returns whether pixels are being thrown away just now.
 */
export function discardPixels(session: Session, isUnseen: () => boolean): () => boolean {
  let readsBack = false;
  const noteRead = (): void => {
    readsBack = true;
  };
  for (const pen of PENS) after(pen, 'getImageData', noteRead);
  for (const gl of GLS) after(gl, 'readPixels', noteRead);
  const discards = (): boolean => !readsBack && isUnseen();

  const pens = new Set<WeakRef<CanvasRenderingContext2D>>();
  for (const owner of prototypesOf<CanvasRenderingContext2D>('CanvasRenderingContext2D')) {
    const { clearRect } = owner;
    const known = new WeakSet<object>();
    after(HTMLCanvasElement.prototype, 'getContext', (_canvas, _args, pen) => {
      if (!(pen instanceof CanvasRenderingContext2D) || known.has(pen)) return;
      known.add(pen);
      pens.add(new WeakRef(pen));
    });
    session.afterFrame.push(() => {
      for (const held of discards() ? pens : []) {
        const pen = held.deref();
        if (!pen) pens.delete(held);
        if (!pen?.canvas.isConnected) continue;
        // The browser drops all that it has yet to draw under a clearing of the whole canvas.
        pen.save();
        pen.resetTransform();
        clearRect.call(pen, 0, 0, pen.canvas.width, pen.canvas.height);
        pen.restore();
      }
    });
  }
  return discards;
}

import { after } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';
import { GL_DRAWS, PEN_MARKS } from '../../instruments/digest/draw-calls.ts';
import { GLS, PENS, type Pen } from '../../instruments/drawn/scope.ts';
import { gate } from '../../instruments/drawn/tap.ts';

/** A canvas that has been drawn at this many moments will be drawn again when it is wanted. */
const MOMENTS = 3;

/** Leaves undrawn what nobody will see: all of WebGL, and 2D canvases that the game never reads. */
export function skipUnseen(session: Session): void {
  const moments = new WeakMap<Pen, Set<number>>();
  const read = new WeakSet<Pen>();
  const isSeen = (pen: Pen): boolean => {
    const drawn = moments.get(pen) ?? new Set();
    if (drawn.size < MOMENTS) return Boolean(moments.set(pen, drawn.add(session.clock.nowMs)));
    return session.onShow || read.has(pen) || !Reflect.get(pen.canvas, 'isConnected');
  };
  for (const pens of PENS) {
    after(pens, 'getImageData', (pen) => read.add(pen));
    for (const name of Object.keys(pens)) if (PEN_MARKS.test(name)) gate(pens, name, isSeen);
  }
  for (const gls of GLS) {
    for (const name of ['clear', ...Object.keys(GL_DRAWS)]) gate(gls, name, () => session.onShow);
  }
}

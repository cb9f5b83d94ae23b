import { after, wrap } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';

const MARKS = [
  'clearRect',
  'drawImage',
  'fill',
  'fillRect',
  'fillText',
  'stroke',
  'strokeRect',
  'strokeText',
];
/** A canvas that has been drawn at this many moments will be drawn again when it is wanted. */
const MOMENTS = 3;

type Pen = CanvasRenderingContext2D;

/** Leaves out the marks that nobody will see, on a canvas in the page that the game never reads. */
export function skipUnseen(session: Session, pens: Pen): void {
  const moments = new WeakMap<Pen, Set<number>>();
  const read = new WeakSet<Pen>();
  const isUnseen = (pen: Pen): boolean => {
    const drawn = moments.get(pen) ?? new Set();
    if (drawn.size >= MOMENTS) return !session.onShow && pen.canvas.isConnected && !read.has(pen);
    moments.set(pen, drawn.add(session.clock.nowMs));
    return false;
  };
  after(pens, 'getImageData', (pen) => read.add(pen));
  for (const name of MARKS) {
    wrap(pens, name, (pen, _args, proceed) => (isUnseen(pen) ? undefined : proceed()));
  }
}

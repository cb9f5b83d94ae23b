import { ANSWER_PATIENCE_MS, type Loads } from './loads.ts';
import { after, wrapGetter } from './patch.ts';
import { realFrame } from './real.ts';

/** Each costs a real frame. A game that needs more than this is showing particles. */
const MOST_PAINTS = 60;

/**
 * Observers of size and visibility report, and an animation gets ready, with the browser's next real
 * frame. This makes time wait for it.
 */
export function watchPaints(loads: Loads): void {
  let paints = 0;
  let isWaiting = false;
  const awaitPaint = (): void => {
    if (isWaiting || ++paints > MOST_PAINTS) return;
    isWaiting = true;
    const painted = realFrame().then(() => {
      isWaiting = false;
    });
    loads.hold('a paint', painted, ANSWER_PATIENCE_MS);
  };
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    after(prototype, 'observe', awaitPaint);
  }
  wrapGetter(Animation.prototype, 'ready', (animation, read) => {
    if (animation.pending) awaitPaint();
    return read();
  });
}

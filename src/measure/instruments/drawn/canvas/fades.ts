import { callStack, placesIn } from '../../../../game/page/stack.ts';
import type { Fade } from '../track.ts';

/** A canvas that was painted over this recently holds no trail. */
const WIPED_MS = 150;
/** A fill that is more opaque than this leaves no trail that can be seen. */
const MOST_OPACITY = 0.8;
const STACK_DEPTH = 12;

/** Notes where a canvas is not cleared but dimmed, by a translucent fill that leaves trails. */
export class Fades {
  /** When anything was last drawn, and when all of the canvas was last painted over. */
  drawnMs = -Infinity;
  wipedMs = -Infinity;
  readonly #byStack = new Map<string, Omit<Fade, 'stack'>>();

  /** A fill is about to cover the canvas. One that comes after other drawing is only a tint. */
  cover(opacity: number, nowMs: number): void {
    if (this.drawnMs === nowMs || nowMs - this.wipedMs < WIPED_MS) return;
    if (opacity === 0 || opacity > MOST_OPACITY) return;
    const stack = callStack(STACK_DEPTH);
    const fade = this.#byStack.get(stack) ?? { fromMs: nowMs, toMs: nowMs, spanMs: 0, decay: 0 };
    this.#byStack.set(stack, fade);
    if (nowMs > fade.toMs && nowMs - fade.toMs < WIPED_MS) {
      fade.spanMs += nowMs - fade.toMs;
      fade.decay -= Math.log(1 - opacity);
    }
    fade.toMs = nowMs;
  }

  read(): Fade[] {
    return [...this.#byStack].map(([stack, fade]) => ({ ...fade, stack: placesIn(stack) }));
  }
}

import { afterSet, wrapGetter } from '../../../../game/page/patch.ts';
import { callStack } from '../../../../game/page/stack.ts';
import { STACK_DEPTH } from '../layer.ts';
import { tap } from '../tap.ts';

/** Stacks are slow, and some games make all their elements anew for each picture. */
const MOST_STACKS = 3000;
/** The first turns that change an element set it up. A later one is the game moving it. */
const TELLING_TURN = 3;

interface Touched {
  stack: string;
  turns: number;
  lastMs: number;
}

/** Returns a function that gives the calls which change an element's style, class or text. */
export function traceChanges(clock: { nowMs: number }): (element: Element) => string | undefined {
  const touched = new WeakMap<object, Touched>();
  let stacksLeft = MOST_STACKS;

  const touch = (element: object): void => {
    const { turns = 0, lastMs = -1 } = touched.get(element) ?? {};
    if (turns >= TELLING_TURN || lastMs === clock.nowMs || stacksLeft === 0) return;
    stacksLeft--;
    touched.set(element, { stack: callStack(STACK_DEPTH), turns: turns + 1, lastMs: clock.nowMs });
  };
  const touchAndRead = (element: object, read: () => unknown): unknown => {
    touch(element);
    return read();
  };

  wrapGetter(HTMLElement.prototype, 'style', touchAndRead);
  wrapGetter(SVGElement.prototype, 'style', touchAndRead);
  wrapGetter(Element.prototype, 'classList', touchAndRead);
  afterSet(Element.prototype, 'className', touch);
  afterSet(Element.prototype, 'innerHTML', touch);
  afterSet(Node.prototype, 'textContent', touch);
  tap(Element.prototype, 'setAttribute', touch);
  return (element) => touched.get(element)?.stack;
}

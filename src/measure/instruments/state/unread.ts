import { after } from '../../../game/page/patch.ts';
import { callStack } from '../../../game/page/stack.ts';
import type { State } from './tally.ts';

export type UnreadKind = State['unread'][number];

/** A loop shows whose it is within its first few frames. */
const MOST_STACKS = 60;
const STACK_DEPTH = 8;

/** Notes code that the game runs and that never passed through rewriting. */
export function watchUnreadCode(): Set<UnreadKind> {
  const kinds = new Set<UnreadKind>();
  let stacks = 0;
  for (const name of ['requestAnimationFrame', 'setInterval']) {
    after(globalThis, name, () => {
      if (stacks++ < MOST_STACKS && /\beval at |blob:/.test(callStack(STACK_DEPTH)))
        kinds.add('unpacked');
    });
  }
  for (const name of ['instantiate', 'instantiateStreaming']) {
    after(WebAssembly, name, () => kinds.add('webassembly'));
  }
  return kinds;
}

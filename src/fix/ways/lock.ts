import code from '../../loop/lock/script.ts?page-script';
import { Draft } from '../draft.ts';
import { addPageScript } from './page-script.ts';
import type { Way } from './way.ts';
import { addWorkerScript } from './worker-script.ts';

const SCRIPT = { name: 'lock-frames.js', code };

/** Puts `lockFrames` ahead of the game, whose own code stays as it is. */
export const lock: Way = {
  change: 'Load lockFrames ahead of the game, so that its frames come 60 times a second.',
  price:
    'The game then draws 60 pictures a second on any screen, and draws each step that a slow PC has to catch up.',
  forLine: 'Leave it as it is. With lockFrames it runs 60 times a second.',

  async draft(game): Promise<Draft> {
    const draft = new Draft();
    await addPageScript(draft, game, SCRIPT);
    await addWorkerScript(draft, game, SCRIPT);
    return draft;
  },
};

// Hosts small games in a real browser. It imports page scripts, so it is loaded through Vite.
import { z } from 'zod';
import { launchChromium } from '../../../src/cli/game/chromium.ts';
import { findBrowser } from '../../../src/cli/game/find-browser.ts';
import type { SoundShape } from '../../../src/game/diagnostics.ts';
import { steadyDisplay } from '../../../src/game/display.ts';
import { findGame } from '../../../src/game/game.ts';
import { hostGame } from '../../../src/game/host.ts';
import { type InputEvent, NO_INPUT } from '../../../src/game/input.ts';
import type { Rewriter } from '../../../src/game/intercept.ts';
import { pagePlan } from '../../../src/game/plan.ts';
import { type Run, withRun } from '../../../src/game/run.ts';
import script from './page.ts?page-script';

interface How {
  hz?: number;
  untilMs?: number;
  rewriter?: Rewriter;
  events?: InputEvent[];
  sounds?: SoundShape[];
  /** Called once the game has loaded. */
  meanwhile?(run: Run): Promise<unknown>;
}

export type Rig = Awaited<ReturnType<typeof openRig>>;

export async function openRig(target: string) {
  const host = await hostGame(await findGame(target), false);
  const browser = await launchChromium(findBrowser(undefined), host.fence);
  const session = { browser, url: host.url, isFenced: true, signal: new AbortController().signal };

  /** Gives the values that were noted under each name. With no value, it is the time in ms. */
  const play = ({ hz = 50, untilMs = 1010, rewriter, events = [], sounds, meanwhile }: How = {}) =>
    withRun(
      session,
      {
        script,
        plan: pagePlan(steadyDisplay(hz), { sounds }),
        rewriter,
        input: { ...NO_INPUT, events },
      },
      async (run) => {
        await meanwhile?.(run);
        await run.playUntil(untilMs);
        const notes: Record<string, unknown[]> = {};
        const answers = await run.ask('notes', z.array(z.tuple([z.string(), z.unknown()])));
        for (const [name, value] of answers.flat()) notes[name] = [...(notes[name] ?? []), value];
        return { notes, diagnostics: await run.diagnostics(), problems: run.problems };
      },
    );
  return { play, close: () => browser.close().finally(host.close) };
}

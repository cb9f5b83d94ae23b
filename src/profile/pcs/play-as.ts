import { brief } from '../../common/sizes.ts';
import type { Devtools } from '../../game/browser.ts';
import type { Visit } from '../../game/visit.ts';
import { planFor } from '../page/settings.ts';
import { WARM_UP_MS } from '../prepare.ts';
import type { ProfiledPc } from './options.ts';
import type { PlaySettings } from './page/play-main.ts';
import script from './page/play-main.ts?page-script';
import type { Here } from './result.ts';
import { scoreComputer } from './score.ts';
import { slowdownOf } from './slowdown.ts';

export interface PlayAs {
  pc: ProfiledPc;
  maxFps?: number | undefined;
  /** From a profile of the game, which knows what layout and painting add to its frames. */
  here?: Here | null | undefined;
}

/**
 * Turns a visit for playing into one on a PC, by the rules of a profile: the game waits in real time
 * for as long as its work would take there. `devtools` are those of a page that is still blank.
 */
export async function visitAs(
  { pc, maxFps, here }: PlayAs,
  visit: Visit,
  devtools: Devtools,
): Promise<Visit> {
  const { factor } = slowdownOf(pc, here?.score ?? (await scoreComputer(devtools)));
  // In real time, work cannot be made to take less than it does.
  const slowdown = factor === null ? 0 : Math.max(1, factor);
  const work =
    slowdown > 1 ? `${brief(slowdown)}× slower than this computer` : "at this computer's speed";
  const settings: PlaySettings = {
    pcPlan: planFor({ startMs: WARM_UP_MS }, pc, slowdown, maxFps),
    frameMs: here?.browserMs ?? 0,
    caption: `Simulated: ${pc.name}, ${brief(pc.refreshHz, 2)} Hz, ${factor === null ? 'with its recorded frames' : work}. The GPU is this computer's.`,
  };
  return { ...visit, script, plan: { ...visit.plan, settings } };
}

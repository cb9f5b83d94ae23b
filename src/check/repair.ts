import type { Display } from '../game/display.ts';
import { pagePlan } from '../game/plan.ts';
import type { Visit } from '../game/visit.ts';
import { Codebase } from '../measure/code/codebase.ts';
import script from '../measure/instruments/main.ts?page-script';
import type { Instruments } from '../measure/instruments/settings.ts';
import type { Change } from '../measure/instruments/state/change.ts';

/** How to play the game at `url` in real time, with a result's `repairs` made in memory. */
export function repairedVisit(url: string, display: Display, repairs: Change[]): Visit {
  const settings: Instruments = { changes: repairs };
  return {
    script,
    plan: pagePlan(display, { mode: 'play', settings }),
    rewriter: new Codebase(url),
  };
}

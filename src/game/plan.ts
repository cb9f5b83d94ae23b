import type { Display } from './display.ts';

/** What the script in the page is told before the game starts. */
export interface PagePlan {
  display: Display;
  /** `step` waits for the driver to move time on; `play` keeps up with real time. */
  mode: 'step' | 'play';
  /** Real time to waste on each frame, which exposes whatever runs on a real clock. */
  dawdleMs: number;
  /** For the instruments of the page script, as JSON. */
  settings?: unknown;
}

export function pagePlan(display: Display, rest: Partial<PagePlan> = {}): PagePlan {
  return { display, mode: 'step', dawdleMs: 0, ...rest };
}

/** The function through which a page that is being played reports its input. */
export const INPUT_BINDING = '__looplabInput';

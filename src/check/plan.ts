/** The rate that every speed is relative to. */
export const BASE_HZ = 60;
/** Rounding bugs can cancel out at 30, 60 and 120 Hz, which is why 75 and 144 are here. */
export const RATES_HZ = [30, BASE_HZ, 75, 120, 144, 240];

/** A spell in which the game's thread does nothing: no frames and no timers. */
export interface Hitch {
  atMs: number;
  durationMs: number;
}

/** The display that a game is made to believe in. */
export interface Display {
  hz: number;
  /** In order of time. */
  hitches: Hitch[];
  /** Until this time the display runs at `BASE_HZ`. */
  leadInMs: number;
}

/** What the script in the page is told before the game starts. */
export interface PagePlan {
  display: Display;
  /** `measure` follows things and waits to be stepped; `play` keeps up with real time. */
  mode: 'measure' | 'play';
  probes: string[];
  /** Follow the pixels of every canvas, which is slow. */
  pixels: boolean;
  /** Real time to waste on each frame, which exposes whatever runs on a real clock. */
  dawdleMs: number;
}

export function steadyDisplay(hz: number): Display {
  return { hz, hitches: [], leadInMs: 0 };
}

export function pagePlan(display: Display, rest: Partial<PagePlan> = {}): PagePlan {
  return { display, mode: 'measure', probes: [], pixels: false, dawdleMs: 0, ...rest };
}

/** The function through which a page that is being played reports its input. */
export const INPUT_BINDING = '__looplabInput';

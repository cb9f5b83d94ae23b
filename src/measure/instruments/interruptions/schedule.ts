import type { Hitch } from '../../../game/display.ts';

// What is done to a game in its interrupted run, and when.

export const STALL_MS = 1000;
export const HIDDEN_MS = 30_000;
/** Long enough to see what an interruption did, and how things move before the next. */
const BETWEEN_MS = 600;
const CONTROL_GAP_MS = 120;

/** A key, a button of the page by its words, or a click in the middle of the page. */
export type Control = { name: string } & (
  | { key: string; code: string; keyCode: number }
  | { words: RegExp }
  | { isClick: true }
);

const PAUSES: Control[] = [
  { name: 'P is pressed', key: 'p', code: 'KeyP', keyCode: 80 },
  { name: 'Escape is pressed', key: 'Escape', code: 'Escape', keyCode: 27 },
  { name: 'Space is pressed', key: ' ', code: 'Space', keyCode: 32 },
  { name: 'Enter is pressed', key: 'Enter', code: 'Enter', keyCode: 13 },
  { name: 'the pause button is clicked', words: /pause|resume|continue/i },
];
/** They come last, since some games restart by loading their page again. */
const RESTARTS: Control[] = [
  { name: 'the game is clicked', isClick: true },
  { name: 'R is pressed', key: 'r', code: 'KeyR', keyCode: 82 },
  { name: 'the restart button is clicked', words: /start|retry|again|new game|reset|play/i },
];

export interface Schedule {
  stall: Hitch;
  hidden: Hitch;
  /** The usual ways to pause, each used twice, and then to restart. */
  controls: (Control & { atMs: number })[];
  endMs: number;
}

export function scheduleFrom(startMs: number): Schedule {
  const hiddenAtMs = startMs + STALL_MS + BETWEEN_MS;
  const controls = [...PAUSES.flatMap((pause) => [pause, pause]), ...RESTARTS].map(
    (control, index) => ({
      ...control,
      atMs: hiddenAtMs + HIDDEN_MS + BETWEEN_MS + index * CONTROL_GAP_MS,
    }),
  );
  return {
    stall: { atMs: startMs, durationMs: STALL_MS },
    hidden: { atMs: hiddenAtMs, durationMs: HIDDEN_MS },
    controls,
    endMs: (controls.at(-1)?.atMs ?? 0) + BETWEEN_MS,
  };
}

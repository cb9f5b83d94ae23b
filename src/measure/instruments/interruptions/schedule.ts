import type { Hitch } from '../../../game/display.ts';
import { findKey } from '../../../game/input/keys.ts';

// What is done to a game in its interrupted run, and when.

export const STALL_MS = 1000;
const HIDDEN_MS = 30_000;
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
  ...['P', 'Escape', 'Space', 'Enter'].flatMap(pressOf),
  { name: 'the pause button is clicked', words: /pause|resume|continue/i },
];
/** They come last, since some games restart by loading their page again. */
const RESTARTS: Control[] = [
  { name: 'the game is clicked', isClick: true },
  ...pressOf('R'),
  { name: 'the restart button is clicked', words: /start|retry|again|new game|reset|play/i },
];

/** When the interruptions begin, and the game's own keys, where exploring found them. */
export interface InterruptionPlan {
  startMs: number;
  pauseKey?: string | undefined;
  restartKey?: string | undefined;
}

export interface Schedule {
  plan: InterruptionPlan;
  stall: Hitch;
  hidden: Hitch;
  /** The usual ways to pause, each used twice, and then to restart. */
  controls: (Control & { atMs: number })[];
  endMs: number;
}

export function scheduleFrom(plan: InterruptionPlan): Schedule {
  const { startMs, pauseKey = '', restartKey = '' } = plan;
  const pauses = joined(pressOf(pauseKey), PAUSES);
  const restarts = joined(pressOf(restartKey), RESTARTS);
  const hiddenAtMs = startMs + STALL_MS + BETWEEN_MS;
  const controls = [...pauses.flatMap((pause) => [pause, pause]), ...restarts].map(
    (control, index) => ({
      ...control,
      atMs: hiddenAtMs + HIDDEN_MS + BETWEEN_MS + index * CONTROL_GAP_MS,
    }),
  );
  return {
    plan,
    stall: { atMs: startMs, durationMs: STALL_MS },
    hidden: { atMs: hiddenAtMs, durationMs: HIDDEN_MS },
    controls,
    endMs: (controls.at(-1)?.atMs ?? 0) + BETWEEN_MS,
  };
}

function pressOf(name: string): Control[] {
  const { key, code, keyCode } = findKey(name) ?? {};
  return key && code && keyCode
    ? [{ name: `${code.replace(/^Key/, '')} is pressed`, key, code, keyCode }]
    : [];
}

function joined(...lists: Control[][]): Control[] {
  return [...new Map(lists.flat().map((control) => [control.name, control])).values()];
}

// How a game is played once its controls are known.

import { type InputEvent, TAP_MS } from '../../game/input.ts';
import { eventsOf, type Move, STEERING } from './moves.ts';

/** Long enough to meet things. Each second is paid for in every run of a check. */
export const PLAY_MS = 5000;

export type Press = readonly [atMs: number, forMs: number];

/** When each of a game's controls is pressed. */
export interface Pattern {
  /** For right, up, left and down. */
  steering: Press[][];
  acting: Press[];
  dragging: Press[];
}

// Taps fall 0, 4, 8 and 12 ms into a 60 Hz tick, since a game may lose those between its ticks.
// Each press lasts a multiple of 100 ms, which is a whole number of frames at most rates.

export const taps = (...times: number[]): Press[] => times.map((atMs) => [atMs, TAP_MS]);

const OPENING: Pattern = {
  // Up is often a jump, so it comes standing, running and held. The gaps show how things come to rest.
  steering: [
    [
      [300, 1500],
      [4000, 600],
    ],
    [[0, 400], ...taps(1004, 2308), [4012, 500]],
    [[2100, 1000]],
    [[3300, 400]],
  ],
  // Taps keep a flapping player up, and the hold shows a full jump, or how fast a weapon repeats.
  acting: [...taps(0, 604, 1208, 1812, 2404, 3008), [3600, 1000]],
  dragging: [
    [200, 600],
    [2400, 1000],
  ],
};
/** The control that is known to work gets this long alone, since the others may end the game. */
const HEAD_START_MS = 1200;

/** The first `PLAY_MS` of play. The first of `controls` is the surest. */
export function opening(controls: Move[], startMs: number): InputEvent[] {
  const later = OPENING.acting.filter(([atMs]) => atMs >= HEAD_START_MS);
  return eventsFor(controls, startMs, (move) =>
    move === controls[0] ? OPENING : { ...OPENING, acting: later },
  );
}

/** A direction stands for its whole set of four. */
export function eventsFor(
  controls: Move[],
  startMs: number,
  patternOf: (move: Move) => Pattern,
): InputEvent[] {
  const presses = new Map<string, Press[]>();
  for (const move of controls.toReversed()) {
    const { steering, acting, dragging } = patternOf(move);
    const set = STEERING.find((actions) => actions.includes(move.action));
    if (set) for (const [at, action] of set.entries()) presses.set(action, steering[at] ?? []);
    else presses.set(move.action, move.role === 'drag' || move.role === 'aim' ? dragging : acting);
  }
  return [...presses].flatMap(([action, times]) =>
    times.flatMap(([atMs, forMs]) => timed(action, startMs + atMs, forMs)),
  );
}

/** A real mouse reports more often than a typed turn does, which shows how its movement is used. */
function timed(action: string, atMs: number, forMs: number): InputEvent[] {
  const offsetsMs = action.startsWith('look:') ? [0, 50] : [0];
  return offsetsMs.flatMap((offsetMs) => eventsOf({ action }, atMs + offsetMs, forMs));
}

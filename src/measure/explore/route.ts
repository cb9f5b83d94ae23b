import { type InputScript, NO_INPUT, withEvents } from '../../game/input.ts';
import { eventsOf, type Move } from './moves.ts';
import { INTERVAL_MS } from './samples.ts';

/** A move on the way into a game. */
export interface Step {
  move: Move;
  atMs: number;
  /** A `preparation` changes no screen, but what follows may need it: focus, a choice, a lock. */
  purpose: 'preparation' | 'screen' | 'motion';
}

/** The way to one screen of a game, and what is known of that screen. */
export interface Route {
  steps: Step[];
  /** When the screen is there. */
  readyMs: number;
  /** Moves that paused the game, left it, led nowhere, or kept the runs apart. */
  avoided: Move[];
  /** Moves that act in steps. They are tested for play once the likely moves have all been tried. */
  stepping: Move[];
  steppingTest: 'not-due' | 'due' | 'done';
  /** A move that may have been blamed for something else, and when it can be tried beyond doubt. */
  doubted?: { move: Move; fromMs: number } | undefined;
}

export function routeTo(steps: Step[] = [], readyMs: number = INTERVAL_MS): Route {
  return { steps, readyMs, avoided: [], stepping: [], steppingTest: 'not-due' };
}

export function hasUntestedSteps({ stepping, steppingTest }: Route): boolean {
  return stepping.length > 0 && steppingTest !== 'done';
}

/** The move that led to a route's screen. */
export function lastMoveOf({ steps }: Route): Move | undefined {
  return steps.findLast(({ purpose }) => purpose !== 'preparation')?.move;
}

/** The input that gets past a route's screens, with `marginMs` more before each step. */
export function wayIn({ steps }: Route, marginMs: number = 0): InputScript {
  return withEvents(
    NO_INPUT,
    steps.flatMap(({ move, atMs }, at) => eventsOf(move, atMs + (at + 1) * marginMs, move.forMs)),
  );
}

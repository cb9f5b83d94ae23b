import {
  type InputEvent,
  type InputScript,
  MAX_SECONDS,
  NO_INPUT,
  TAP_MS,
  withEvents,
} from '../../game/input.ts';
import { eventsOf, type Move, STEERING } from './moves.ts';
import type { Control, Door, Step } from './screen.ts';
import { PRESS_MS } from './trial.ts';

/** Long enough to meet things. Each second is paid for in every run of a check. */
const PLAY_MS = 5000;
/** A screen may come some frames later at another rate than it did when it was found. */
const MARGIN_MS = 100;

type Press = readonly [atMs: number, forMs: number];

// Taps fall 0, 4, 8 and 12 ms into a 60 Hz tick, since a game may lose those between its ticks.
// Each press lasts a multiple of 100 ms, which is a whole number of frames at most rates.

/**
 * When to go right, up, left and down. Up is often a jump, so it comes standing, running and held.
 * The gaps show how things come to rest.
 */
const STEERING_PRESSES: Press[][] = [
  [
    [300, 1500],
    [4000, 600],
  ],
  [
    [0, 400],
    [1004, TAP_MS],
    [2308, TAP_MS],
    [4012, 500],
  ],
  [[2100, 1000]],
  [[3300, 400]],
];
/** Taps keep a flapping player up, and the hold shows a full jump, or how fast a weapon repeats. */
const ACTING_PRESSES: Press[] = [
  ...[0, 604, 1208, 1812, 2404, 3008].map((atMs): Press => [atMs, TAP_MS]),
  [3600, 1000],
];
const AIMING_PRESSES: Press[] = [[100, 600]];

/** The way into a game, and what it is played with. */
export interface Route {
  /** Clicks that only give the game the keyboard. */
  focuses: Step[];
  doors: Door[];
  controls: Control[];
  readyMs: number;
}

export interface Exploration {
  input: InputScript;
  /** The game time that a check should run: the way in, and a few seconds of play. */
  seconds: number;
  /** What was found, for the user. It is empty if the game answered to nothing. */
  steps: string[];
  /** Why exploring ended early, if it did. */
  limits: string[];
}

/** The input that gets past a route's screens, with `marginMs` more before each step. */
export function wayIn({ focuses, doors }: Route, marginMs: number = 0): InputScript {
  const steps = [...focuses, ...doors].sort((a, b) => a.atMs - b.atMs);
  return withEvents(
    NO_INPUT,
    steps.flatMap(({ move, atMs }, at) => eventsOf(move, atMs + (at + 1) * marginMs, PRESS_MS)),
  );
}

export function compose(route: Route, limits: string[]): Exploration {
  const { focuses, doors, controls, readyMs } = route;
  const sure = controls.filter(({ isSure }) => isSure);
  const startMs = (sure[0]?.atMs ?? readyMs) + (focuses.length + doors.length) * MARGIN_MS;
  const steps = [
    ...doors.map(({ move }, at) =>
      at === doors.length - 1 ? `${move.name} starts the game` : `${move.name} gets past a screen`,
    ),
    ...sure.map(({ move }) =>
      move.role === 'steer' ? `${move.name} moves it` : `${move.name} does something in it`,
    ),
  ];
  const played = play(
    controls.map(({ move }) => move),
    startMs,
  );
  const input = steps.length > 0 ? withEvents(wayIn(route, MARGIN_MS), played) : NO_INPUT;
  return { input, seconds: Math.min(MAX_SECONDS, (startMs + PLAY_MS) / 1000), steps, limits };
}

function play(moves: Move[], startMs: number): InputEvent[] {
  const timed = (action: string, presses: Press[] = []): InputEvent[] =>
    presses.flatMap(([atMs, forMs]) => eventsOf({ action }, startMs + atMs, forMs));
  const steering = STEERING.filter((set) => moves.some(({ action }) => set.includes(action)));
  const acting = new Map(
    moves.filter(({ role }) => role !== 'steer').map((one) => [one.action, one.role]),
  );
  return [
    ...steering.flatMap((set) => set.flatMap((action, at) => timed(action, STEERING_PRESSES[at]))),
    ...[...acting].flatMap(([action, role]) =>
      timed(action, role === 'aim' ? AIMING_PRESSES : ACTING_PRESSES),
    ),
  ];
}

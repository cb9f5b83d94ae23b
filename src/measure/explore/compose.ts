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

/** Each second is paid for in every run of a check. */
const PLAY_MS = 3000;
/** A screen may come some frames later at another rate than it did when it was found. */
const MARGIN_MS = 100;
/** When and for how long to go right, up, left and down. The gaps show how things come to rest. */
const STEERS_MS = [
  [0, 900],
  [1200, 400],
  [1700, 500],
  [2300, 300],
] as const;
/** Taps keep a flapping player up, and the hold shows how fast a weapon repeats. */
const TAPS_MS = [0, 500, 1000, 1500];
const HOLD_MS = [2000, 900] as const;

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
  const timed = (action: string, [atMs, forMs]: readonly [number, number]): InputEvent[] =>
    eventsOf({ action }, startMs + atMs, forMs);
  const steering = STEERING.filter((set) => moves.some(({ action }) => set.includes(action)));
  const acting = new Map(
    moves.filter(({ role }) => role !== 'steer').map((one) => [one.action, one.role]),
  );
  return [
    ...steering.flatMap((set) => STEERS_MS.flatMap((when, at) => timed(set[at] ?? '', when))),
    ...[...acting].flatMap(([action, role]) =>
      role === 'aim'
        ? timed(action, [TAP_MS, 3 * TAP_MS])
        : [...TAPS_MS.flatMap((atMs) => timed(action, [atMs, TAP_MS])), ...timed(action, HOLD_MS)],
    ),
  ];
}

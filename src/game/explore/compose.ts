import { type InputEvent, type InputScript, NO_INPUT, TAP_MS, withEvents } from '../input.ts';
import { eventsOf, type Move, STEERING } from './moves.ts';
import type { Control, Door, Step } from './screen.ts';
import { PRESS_MS } from './trial.ts';

/** Each second is paid for in every run of a check. */
const PLAY_MS = 3000;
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
}

export function wayIn({ focuses, doors }: Route): InputScript {
  const events = [...focuses, ...doors].flatMap(({ move, atMs }) => eventsOf(move, atMs, PRESS_MS));
  return withEvents(NO_INPUT, events);
}

export function compose(route: Route): Exploration {
  const { doors, controls, readyMs } = route;
  const sure = controls.filter(({ isSure }) => isSure);
  const startMs = (sure[0] ?? controls[0])?.atMs ?? readyMs;
  const steps = [
    ...doors.map(
      ({ move }, at) =>
        `${move.name} ${at === doors.length - 1 ? 'starts the game' : 'gets past a screen'}`,
    ),
    ...sure.map(
      ({ move }) => `${move.name} ${move.role === 'steer' ? 'moves it' : 'does something in it'}`,
    ),
  ];
  const moves = controls.map(({ move }) => move);
  const input = steps.length > 0 ? withEvents(wayIn(route), play(moves, startMs)) : NO_INPUT;
  return { input, seconds: (startMs + PLAY_MS) / 1000, steps };
}

function play(moves: Move[], startMs: number): InputEvent[] {
  const timed = (action: string, [atMs, forMs]: readonly [number, number]): InputEvent[] =>
    eventsOf({ action }, startMs + atMs, forMs);
  // One direction that works speaks for the other three.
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

import { type InputEvent, parseAction } from '../../game/input.ts';

export const PRESS_MS = 200;
/** Five steps of the pointer, which is enough to show motion. */
export const DRAG_MS = 500;

/** One thing that a player might do. */
export interface Move {
  /** A typed action without its time. */
  action: string;
  forMs: number;
  /** For the user, to begin a sentence with. */
  name: string;
  /**
   * A `start` is a button that says it will start the game, and a `guess` is a place that may hold
   * a button. A `confirm` may get past a screen or be a control. The rest are controls.
   */
  role: 'start' | 'guess' | 'confirm' | 'steer' | 'act' | 'drag' | 'aim';
  /** The same drag or turn but further, or a click just beside this one. */
  larger?: string;
  /** For a move of the pointer, one at right angles to it. */
  crosswise?: { action: string };
}

/** Each is in the order right, up, left, down. */
export const STEERING = [
  ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'],
  ['D', 'W', 'A', 'S'],
  ['pad:LeftX=1', 'pad:LeftY=-1', 'pad:LeftX=-1', 'pad:LeftY=1'],
  ['pad:Right', 'pad:Up', 'pad:Left', 'pad:Down'],
];
const CLICK = /^(?:touch:)?(\d+),(\d+)$/;
/** A button is found by its pixels, a little to one side or the other from one look to the next. */
const SAME_BUTTON_PIXELS = 12;

/** The press of a key, or of something on a gamepad. */
export function pressOf(action: string, role: Move['role']): Move {
  return { action, forMs: PRESS_MS, name: action.replace('pad:', "The gamepad's "), role };
}

export function eventsOf(
  { action }: Pick<Move, 'action'>,
  atMs: number,
  forMs: number,
): InputEvent[] {
  return parseAction(`${action}@${atMs}ms-${atMs + forMs}ms`);
}

/** A move, and if it steers, the other three directions after it. */
export function directionsOf(move: Move): Move[] {
  const set = STEERING.find((actions) => actions.includes(move.action));
  if (!set) return [move];
  const at = set.indexOf(move.action);
  return [...set.slice(at), ...set.slice(0, at)].map((action) => pressOf(action, 'steer'));
}

export function oppositeOf(move: Move): Move | undefined {
  return directionsOf(move)[2];
}

/** Whether two moves are one, or clicks on what must be one button. */
export function isSameMove(move: Pick<Move, 'action'>, other: Pick<Move, 'action'>): boolean {
  const [a, b] = [move, other].map(({ action }) => CLICK.exec(action)?.slice(1).map(Number));
  if (!a || !b) return move.action === other.action;
  return Math.hypot(...a.map((at, axis) => at - (b[axis] ?? 0))) < SAME_BUTTON_PIXELS;
}

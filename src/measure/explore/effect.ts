// What a move does to a game is told by how the runs with it and without it part and meet again.

import { TAP_MS } from '../../game/input.ts';
import { type Activity, anyOf } from './activity.ts';
import { type Move, oppositeOf } from './moves.ts';
import { LASTING_INTERVALS, type Outcome, outcomeOf } from './outcome.ts';
import { INTERVAL_MS, type Interval, isShrinking, showsMotion } from './samples.ts';
import type { Tester } from './tester.ts';

/** How long a game may give no sign of a press that it has noted. */
const PATIENCE_INTERVALS = 4;
/** How long a screen may take to go, or a cursor to come to rest. */
const MOST_INTERVALS = 8;
/** A jump, too, replaces one sprite with another, but not for this long. */
const SETTLED_MS = 1200;

export interface Effect {
  /**
   * - `noted`: it ran new code, and at most made something flash.
   * - `step`: it changed what is shown, and neither its time nor its length mattered, as in a menu.
   * - `control`: it acts on the game.
   * - `motion`: it set something moving, which a move that starts a game does too, but only once.
   * - `screen`: it led to another screen, and `addition` to more on the same one.
   */
  type: 'none' | 'noted' | 'step' | 'control' | 'motion' | 'addition' | 'screen' | 'pause';
  /** Whether the runs are alike again, so that another move can be judged. */
  isOver: boolean;
  /** Whether it at once ran code that nothing else had. */
  ranNewCode: boolean;
  /** Until the next screen is there. */
  tookMs: number;
}

export interface Circumstances {
  /** The same move has acted before, so it is not one that works only once. */
  isRepeat: boolean;
  /** It is the first key on a screen that any key may leave. */
  mayBeAnyKey: boolean;
}

/** Makes a move while the runs are alike, and finds out what it does. */
export async function effectOf(tester: Tester, move: Move, facts: Circumstances): Promise<Effect> {
  const response = await responseTo(tester, move, facts.mayBeAnyKey);
  const { type, isOver, hasMoved } = response;
  if (type === 'step' && isOver && hasMoved && move.crosswise) {
    // A paddle follows the pointer one way only. A drawn pointer or a tilting title follows both.
    const other = await responseTo(tester, { ...move, ...move.crosswise }, false);
    const isPaddle = other.type === 'none' || other.type === 'noted';
    return { ...other, type: isPaddle ? 'control' : 'noted' };
  }
  if (type !== 'motion') return response;
  const isButton = move.role === 'start' || move.role === 'guess';
  if (!isOver)
    return facts.isRepeat || isAnalogue(move) ? { ...response, type: 'control' } : response;
  // Buttons wobble when they are clicked, and the pointer leaves trails.
  if (isButton || move.role === 'aim') return { ...response, type: 'noted' };
  // Runs also meet again when the player has died in both, and then nothing works a second time.
  const isSteered = move.role === 'steer' && !facts.mayBeAnyKey;
  if (facts.isRepeat || isSteered) return { ...response, type: 'control' };
  const again = await responseTo(tester, move, false);
  return { ...response, isOver: false, type: again.type === 'motion' ? 'control' : 'motion' };
}

/** Such a move is seldom the way past a screen, and one that is goes on to play the next. */
function isAnalogue({ role }: Move): boolean {
  return role === 'steer' || role === 'drag' || role === 'aim';
}

async function responseTo(
  tester: Tester,
  move: Move,
  mayBeAnyKey: boolean,
): Promise<Effect & { hasMoved: boolean }> {
  const { seen, last, history } = tester;
  const intervals = await tester.make(move);
  const hasParted = (): boolean => intervals.some(({ gaps }) => gaps.size > 0);
  const ran = anyOf(intervals.map(({ tried }) => tried.activity));
  const ranNewCode = ran.without(seen).without(history.activity).size > 0;
  const quiet = { isOver: true, ranNewCode, tookMs: INTERVAL_MS, hasMoved: false };
  if (!hasParted()) {
    if (!ranNewCode) return { ...quiet, type: 'none' };
    const patience = isAnalogue(move) || move.role === 'act' ? 0 : PATIENCE_INTERVALS;
    while (intervals.length <= patience && !hasParted()) intervals.push(await tester.wait());
    if (!hasParted()) return { ...quiet, type: 'noted' };
  }

  const outcome = await watch(tester, last.activity, intervals, isAnalogue(move));
  const hasMoved = showsMotion(intervals.map(({ gaps }) => gaps));
  if (!outcome) return { ...quiet, hasMoved, type: hasMoved ? 'motion' : 'noted' };
  const parted = { isOver: false, ranNewCode, tookMs: outcome.tookMs, hasMoved };
  // What is steered may only have come to a stop.
  if (outcome.type === 'pause' && !isAnalogue(move)) return { ...parted, type: 'pause' };
  if (outcome.type === 'replacement') return { ...parted, type: 'screen' };
  // Each direction of a game may have code of its own.
  const isScreenCode = outcome.type === 'other-code' && (mayBeAnyKey || !isAnalogue(move));
  if (outcome.type === 'addition' || isScreenCode) return { ...parted, type: 'addition' };

  const runs = await catchUp(tester, move);
  if (runs === 'apart' && hasMoved) return { ...parted, type: 'motion' };
  return { ...parted, type: 'step', isOver: runs === 'alike' };
}

/**
 * Adds to `intervals` until it is clear what became of the screen that was there `before`. Gives
 * nothing if the runs met again.
 */
export async function watch(
  tester: Tester,
  before: Activity,
  intervals: Interval[],
  isBrief: boolean,
): Promise<Outcome | undefined> {
  for (let waited = 1; ; waited++) {
    const interval = await tester.wait();
    intervals.push(interval);
    if (interval.gaps.size === 0) return undefined;
    if (waited < LASTING_INTERVALS) continue;
    const expected = tester.history.activity;
    const outcome = outcomeOf(before, intervals, expected);
    const isSettled =
      outcome.type === 'replacement'
        ? intervals.length * INTERVAL_MS - outcome.tookMs >= SETTLED_MS
        : (isBrief && outcome.type === 'same') ||
          interval.tried.activity.without(expected).size === 0;
    if (isSettled || waited === MOST_INTERVALS || tester.pair.hasLeft) return outcome;
  }
}

/**
 * Gives the idle run the move too, late and in another measure. A menu then ends up alike in both
 * runs. In a game it matters when a move is made and for how long, so they stay apart.
 */
async function catchUp(tester: Tester, move: Move): Promise<'alike' | 'closing' | 'apart'> {
  const late = { ...move, action: move.larger ?? move.action, forMs: move.forMs / 2 };
  const intervals = await tester.make(late, 'idle');
  // A chosen item may throb from the moment of its choosing, so it is chosen anew in both at once.
  const opposite = oppositeOf(move);
  for (const one of opposite ? [opposite, move] : []) {
    intervals.push(...(await tester.make({ ...one, forMs: TAP_MS }, 'both')));
  }
  for (let waited = 0; waited < MOST_INTERVALS && intervals.at(-1)?.gaps.size; waited++) {
    const earlier = intervals.at(-1)?.gaps ?? new Map();
    const interval = await tester.wait(false);
    const isDue = intervals.push(interval) > LASTING_INTERVALS;
    if (isDue && !isShrinking(earlier, interval.gaps)) return 'apart';
  }
  return intervals.at(-1)?.gaps.size ? 'closing' : 'alike';
}

// Once one control is known, the runs have parted for good. The rest are known by the code they run.

import { TAP_MS } from '../../game/input.ts';
import { watch } from './effect.ts';
import { directionsOf, type Move, pressOf } from './moves.ts';
import { isStill } from './samples.ts';
import type { Tester } from './tester.ts';

/** A tap, and the frame after it. */
const SAMPLE_MS = TAP_MS + 40;
/** All are pressed together in the script, so more would mostly hinder each other. */
const MOST_ACTING_KEYS = 3;
/** If this share of what is shown is new at once, the game may be on another screen. */
const NEW_KINDS_SHARE = 0.3;

export interface OtherControls {
  /** Those that are worth a place in the script. */
  moves: Move[];
  /** One that seemed to leave this screen, which may be only a title that can be played on. */
  leaving?: Move;
  pauseKey?: string;
  restartKey?: string;
}

/** Tries what else the game may be played with, besides `known`. */
export async function findOtherControls(
  tester: Tester,
  known: Move,
  avoided: (move: Move) => boolean,
): Promise<OtherControls> {
  const found: OtherControls = { moves: [] };
  const choices = await tester.choices();
  const isKnown = ({ action }: Move): boolean =>
    directionsOf(known).some((one) => one.action === action);

  for (const move of choices.besidesAControl()) {
    const isFull = found.moves.filter(({ role }) => role === 'act').length === MOST_ACTING_KEYS;
    if (isKnown(move) || avoided(move) || (move.role === 'act' && isFull)) continue;
    const answer = await sample(tester, move);
    if (tester.pair.hasLeft) return found;
    if (answer === 'screen') return { moves: [], leaving: move };
    if (answer === 'pause') found.pauseKey ??= move.action;
    // A jump may run no code that the first fall did not.
    else if (answer === 'new-code' ? !isForMenus(move) : move.action === 'Space')
      found.moves.push(move);
  }
  found.moves.push(...(await tester.choices()).looking().filter((move) => !isKnown(move)));

  if (!choices.hears('keys')) return found;
  // These come last, since they may end the game.
  for (const key of found.pauseKey ? [] : ['P', 'Escape']) {
    if (!found.pauseKey && (await sample(tester, pressOf(key, 'act'))) === 'pause')
      found.pauseKey = key;
  }
  if ((await sample(tester, pressOf('R', 'act'))) === 'new-code') found.restartKey = 'R';
  return found;
}

function isForMenus({ role, action }: Move): boolean {
  return role === 'start' || action === 'Enter';
}

/** A game that is over stands still too, and may restart at the same key. It does not stop again. */
async function togglesPause(tester: Tester, tap: Move): Promise<boolean> {
  for (const staysStill of [false, true, false]) {
    await tester.playTried(SAMPLE_MS, tap);
    await tester.playTried(SAMPLE_MS);
    if (isStill(tester.last) !== staysStill) return false;
  }
  return true;
}

async function sample(
  tester: Tester,
  move: Move,
): Promise<'none' | 'new-code' | 'pause' | 'screen'> {
  const tap = { ...move, forMs: TAP_MS };
  const { last: before, seen } = tester;
  const news = await tester.playTried(SAMPLE_MS, tap);
  if (news.size === 0) return 'none';
  await tester.playTried(SAMPLE_MS);
  if (isStill(tester.last) && !isStill(before) && (await togglesPause(tester, tap))) return 'pause';
  if (move.role === 'act' || move.role === 'steer') {
    // The game runs new code by itself too, but not each time that a key is tapped, and only then.
    const asleep = news.without(tester.last.activity);
    await tester.playTried(SAMPLE_MS, tap);
    return asleep.within(tester.last.activity).size > 0 ? 'new-code' : 'none';
  }

  const lasting = tester.last.activity.without(seen);
  const isMuch = lasting.kinds.size > before.activity.kinds.size * NEW_KINDS_SHARE;
  if (isForMenus(move) ? lasting.size === 0 : !isMuch) return 'new-code';
  const outcome = await watch(tester, before.activity, [await tester.wait()], false);
  return outcome?.type === 'replacement' ? 'screen' : 'new-code';
}

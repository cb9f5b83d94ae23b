// A game that is played in steps, such as one of lanes or of falling blocks, answers as a menu does.

import { TAP_MS } from '../../game/input.ts';
import { directionsOf, type Move } from './moves.ts';
import { countDistinct, type Gaps } from './samples.ts';
import type { Tester } from './tester.ts';

/** A menu's cursor has fewer places than this. */
const LEAST_PLACES = 12;
/** A keyboard to enter a name with has more, but it also shows a text for each. */
const KEYBOARD_TEXTS = 24;
/** Long enough to run into something, and shorter than a title waits before it shows a demo. */
const CONSEQUENCE_INTERVALS = 12;
/** A cursor has come to rest by then, and whatever blinks has blinked. */
const SETTLING_INTERVALS = 4;
/** A thing that eases to its place is there once a frame takes it this share of its last step. */
const RESTING_SHARE = 0.01;

/** Whether a move that acts in steps plays a game: it reaches many places, or it has consequences. */
export async function playsInSteps(tester: Tester, move: Move): Promise<boolean> {
  const tap = (one: Move): Move => ({ ...one, forMs: Math.min(one.forMs, 2 * TAP_MS) });
  if (await hasConsequences(tester, tap(move))) return true;
  if (tester.seen.texts.length >= KEYBOARD_TEXTS) return false;
  return (await countPlaces(tester, directionsOf(move).map(tap))) >= LEAST_PLACES;
}

/** In a menu, the runs go on differing in the same things. In a game, one of them crashes or scores. */
async function hasConsequences(tester: Tester, move: Move): Promise<boolean> {
  const intervals = await tester.make(move);
  while (intervals.length < SETTLING_INTERVALS) intervals.push(await tester.wait());
  const differing = new Set(intervals.flatMap(({ gaps }) => [...gaps.keys()]));
  for (let waited = 0; waited < CONSEQUENCE_INTERVALS && differing.size > 0; waited++) {
    const { gaps } = await tester.wait();
    if ([...gaps.keys()].some((kind) => !differing.has(kind))) return true;
  }
  return false;
}

/** Goes each way in turn for as long as that leads somewhere. */
async function countPlaces(tester: Tester, directions: Move[]): Promise<number> {
  const places: number[] = [];
  let last = 0;
  for (const direction of directions) {
    for (let taps = 0; taps < LEAST_PLACES && places.length < LEAST_PLACES; taps++) {
      const [{ gaps } = { gaps: new Map() }] = await tester.make(direction);
      const isResting = (sizes: Gaps): boolean =>
        Math.abs(placeIn(sizes, -1) - placeIn(sizes, -2)) <=
        RESTING_SHARE * Math.abs(placeIn(sizes, -1) - last);
      const rested = isResting(gaps) ? gaps : (await tester.wait()).gaps;
      const place = placeIn(rested, -1);
      if (countDistinct([place, last]) === 1 || !isResting(rested)) break;
      // What is left of an easing is far less than a step.
      const nearness = Math.abs(place - last) / 4;
      if (places.every((known) => Math.abs(known - place) > nearness)) places.push(place);
      last = place;
    }
  }
  return places.length;
}

/** All that differs in one frame, as a number. */
function placeIn(gaps: Gaps, frame: number): number {
  return [...gaps.values()].reduce((sum, sizes) => sum + (sizes.at(frame) ?? 0), 0);
}

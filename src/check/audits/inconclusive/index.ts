import type { InconclusiveRule } from '../case.ts';
import { diedInPlay } from '../error-in-play.ts';
import { departed, unfinished } from './cut-short.ts';
import { neverStarted, onlyDeclared } from './never-started.ts';
import { still, unclear } from './unclear.ts';
import { onlyTitleWatched, unplayed } from './unplayed.ts';
import { droppedProbe, unseen, untriedLines } from './unseen.ts';

/** `independent` means that the game ran and was seen. The first of these that applies says why not. */
export const INCONCLUSIVE_RULES: readonly InconclusiveRule[] = [
  unfinished,
  departed,
  diedInPlay,
  neverStarted,
  onlyTitleWatched,
  unplayed,
  unseen,
  still,
  onlyDeclared,
  unclear,
  droppedProbe,
  untriedLines,
];

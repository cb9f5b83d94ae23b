import { textsOf } from '../../../measure/instruments/digest/kinds.ts';
import { SLICE_MS } from '../../../measure/instruments/digest/sums.ts';
import type { InconclusiveRule } from '../case.ts';

const PROMPT = /\b(press|click|tap|hit|push|touch)\b.{0,30}\b(start|begin|play|continue)\b/i;
/** A prompt that blinks is still shown. */
const BLINK_MS = 1200;

export const unplayed: InconclusiveRule = ({ evidence: { play } }) =>
  play?.kind === 'unplayed' ? play.summary : undefined;

/** Watching is enough for a game that runs by itself, but not for one that says it is waiting. */
export const onlyTitleWatched: InconclusiveRule = ({ evidence: { play, input }, base }) => {
  if (play?.kind === 'played' || input.events.length > 0) return undefined;
  const lastShown = base.digest
    .flatMap(({ sums }) => Object.entries(sums))
    .flatMap(([kind, sums]) => (sums.slice(-BLINK_MS / SLICE_MS).some(Boolean) ? kind : []));
  const prompt = textsOf(lastShown).find((text) => PROMPT.test(text));
  return (
    prompt &&
    `Only the start screen was seen: it still says “${prompt}”. Script the key press or the click that starts the game.`
  );
};

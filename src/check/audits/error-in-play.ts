import type { Problems } from '../../game/traffic.ts';
import type { Recording } from '../../measure/evidence.ts';
import { SETUP_MS } from '../../measure/instruments/drawn/census.ts';
import { formatSeconds } from '../wording.ts';
import type { InconclusiveRule } from './case.ts';

/** What moves for no longer than this after an error was only finishing its frame. */
const FRAME_END_MS = 100;

export interface ErrorInPlay {
  /** Such as "After 1.2 s of play, the game threw TypeError: … (src/hero.ts:31)." */
  sentence: string;
  /** No script moved anything after it. */
  isFatal: boolean;
}

/** The first error that a game threw once it was running. */
export function errorInPlay(
  { drawn }: Recording,
  { errors, lostScripts, blocked }: Problems,
): ErrorInPlay | undefined {
  const [first] = drawn
    .flatMap(({ signals = [] }) => signals)
    .filter(({ kind }) => kind === 'error')
    .map(({ name, path }) => ({ name, atMs: path.timesMs[0] ?? 0 }))
    .filter(({ atMs }) => atMs > SETUP_MS)
    .sort((a, b) => a.atMs - b.atMs);
  if (!first) return undefined;
  const message = first.name.replace(/^Uncaught /, '');
  const error = errors.find((one) => one.includes(message)) ?? message;
  const [lost] = /\b(is not defined|undefined|is not a (function|constructor))/.test(message)
    ? lostScripts
    : [];
  const cause = lost
    ? `, perhaps since its script ${lost} ${blocked.includes(lost) ? 'was blocked' : 'is missing'}`
    : '';
  const isFatal = drawn
    .flatMap(({ tracks }) => tracks.filter(({ isDeclared }) => !isDeclared))
    .flatMap(({ motions }) => Object.values(motions))
    .every(
      (motion) => motion === 'erratic' || (motion.timesMs.at(-1) ?? 0) < first.atMs + FRAME_END_MS,
    );
  return {
    sentence: `After ${formatSeconds(first.atMs)} of play, the game threw ${error}${cause}.`,
    isFatal,
  };
}

export const diedInPlay: InconclusiveRule = ({ base, problems }) =>
  errorInPlay(base, problems)?.isFatal
    ? 'Nothing moved after that, so the rest of the game was not seen.'
    : undefined;

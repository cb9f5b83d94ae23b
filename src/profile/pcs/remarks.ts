import { brief } from '../../common/sizes.ts';
import { describeFailedProbes, LATE_INPUT } from '../../measure/notes.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { frameRateWarning } from '../frame-rate-warning.ts';
import type { PreparedGame } from '../prepare.ts';
import type { LocalCosts } from './local-costs.ts';
import type { Here } from './result.ts';

/** Past this share of the game's time, the computer was busy enough to slow its own instructions. */
const MOST_LOST_SHARE = 0.1;

/** Says so if the game was really slower here than its processor time explains. */
export function heldBackWarning({ fps, threadMs, workersMs }: LocalCosts): string | undefined {
  // The page and its workers take turns in these runs.
  return frameRateWarning({ fps, workMs: threadMs + workersMs, mostFps: BASE_HZ });
}

/** Reasons to doubt the figures. */
export function warningsOn(
  { base, unplayed, evidence }: PreparedGame,
  costs: LocalCosts,
): string[] {
  return [
    unplayed,
    ...(evidence.explored?.limits ?? []),
    heldBackWarning(costs),
    base.diagnostics.unfollowed.length > 0 &&
      `Some of the game ran on real time, and was not slowed: ${base.diagnostics.unfollowed.map(({ url }) => url).join(', ')}.`,
    base.problems.errors.length + base.problems.missing.length + base.problems.blocked.length > 0 &&
      'The game had errors or files that it could not load, so it may have done less than it usually does.',
  ].filter((warning) => typeof warning === 'string');
}

/** What else to know about the runs. */
export function notesOn(game: PreparedGame, { lostShare = 0 }: Here): string[] {
  const { base, evidence, durationMs, startsSlowly, notes } = game;
  const { input, play } = evidence;
  return [
    lostShare > MOST_LOST_SHARE &&
      `Other programs or the GPU held the game up for ${brief(100 * lostShare, 0)}% of the time that it was timed. That is left out, but a busy computer also runs the rest more slowly.`,
    play?.kind === 'watched' && play.summary,
    input.events.some(({ atMs }) => atMs > durationMs) && LATE_INPUT,
    base.diagnostics.leftFor !== undefined && 'The page reloaded or left, so the runs ended there.',
    ...notes,
    startsSlowly &&
      'Under 60 FPS the game is slow for its first frames, as Phaser games are. The figures are from after those.',
    ...describeFailedProbes(base),
  ].filter((note) => typeof note === 'string');
}

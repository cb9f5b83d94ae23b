import { brief } from '../../common/sizes.ts';
import { sum } from '../../common/statistics.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { frameRateWarning } from '../frame-rate-warning.ts';
import type { Reference } from '../reference.ts';
import type { Trial } from './on-pc.ts';
import type { Survey } from './survey.ts';

/** Past this share of the game's time, other programs have moved the figures noticeably. */
const MOST_LOST_SHARE = 0.1;

/** Reasons to doubt the figures. */
export function warningsOn(reference: Reference, survey: Survey, trials: Trial[]): string[] {
  const { base } = reference;
  const { fps, scriptMs, browserMs } = survey;
  const costMs = sum(trials.map(({ timelines }) => timelines[0]?.costMs ?? 0));
  const lostShare = sum(trials.map(({ lostMs }) => lostMs)) / costMs;
  return [
    frameRateWarning({ fps, workMs: scriptMs + browserMs, mostFps: BASE_HZ }),
    lostShare > MOST_LOST_SHARE &&
      `Other programs or the GPU held the game up for ${brief(100 * lostShare, 0)}% of the time that it was timed, so the figures are too low. Close them, and profile again.`,
    base.diagnostics.unfollowed.length > 0 &&
      `Some of the game ran on real time, and was not slowed: ${base.diagnostics.unfollowed.map(({ url }) => url).join(', ')}.`,
    base.problems.errors.length + base.problems.missing.length + base.problems.blocked.length > 0 &&
      'The game had errors or files that it could not load, so it may have done less than it usually does.',
  ].filter((warning) => typeof warning === 'string');
}

/** What else to know about the runs. */
export function notesOn({ base, input, durationMs, pixels, startsSlowly }: Reference): string[] {
  return [
    input.events.length === 0 &&
      'The game was given no input, so these are the figures of what it does by itself, which may be only its menu.',
    input.events.some(({ atMs }) => atMs > durationMs) &&
      'Some of the input comes after the end of the run, and was not sent.',
    base.diagnostics.leftFor !== undefined && 'The page reloaded or left, so the runs ended there.',
    pixels && 'No single object could be followed, so speed is that of the picture as a whole.',
    startsSlowly &&
      'Under 60 FPS the game is slow for its first frames, as Phaser games are. The figures are from after those.',
    ...base.drawn
      .flatMap(({ failedProbes }) => failedProbes)
      .map(({ probe, reason }) => `The probe "${probe}" never gave a number: ${reason}.`),
  ].filter((note) => typeof note === 'string');
}

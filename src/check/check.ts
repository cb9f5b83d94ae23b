import { withBrowserSession } from '../game/browser-session.ts';
import type { Game } from '../game/game.ts';
import { describeInput } from '../game/input.ts';
import type { BrowserSession } from '../game/run.ts';
import { GameStopped } from '../game/watchdog.ts';
import { findBaseline } from '../measure/baseline.ts';
import { Codebase } from '../measure/code/codebase.ts';
import type { Rewrites } from '../measure/code/rewrites.ts';
import type { Evidence } from '../measure/evidence.ts';
import { findInput } from '../measure/find-input.ts';
import { emptyEvidence, type MeasureContext } from '../measure/gather.ts';
import { type CheckOptions, EXPLORING } from '../measure/options.ts';
import { record } from '../measure/record.ts';
import { type RecordRun, withRandomValuesOf } from '../measure/same-random.ts';
import { auditChanges } from './audits/changes/index.ts';
import { audit } from './audits/index.ts';
import { gather } from './gather.ts';
import type { CheckResult } from './result.ts';

/** Of the progress bar. */
const EXPLORING_SHARE = 0.3;

export interface CheckContext extends MeasureContext {
  /** Finds out what the game does apart from its faulty lines, which accepting them needs. */
  wantsRemainder?: boolean | undefined;
  /** The check of the game before an edit. Its input, length and random values are used again. */
  original?: Evidence | undefined;
  scope?: Evidence['scope'];
  rewrites?: Rewrites;
}

/**
 * Finds out whether a game keeps its speed at every refresh rate. Whatever the game does, this
 * ends in a result; it throws an `InputError` only for a fault in what the user asked for.
 */
export async function checkGame(
  game: Game,
  options: CheckOptions,
  context: CheckContext,
): Promise<CheckResult> {
  return audit(await gatherEvidence(game, options, context)).result;
}

export async function gatherEvidence(
  game: Game,
  options: CheckOptions,
  context: CheckContext,
): Promise<Evidence> {
  const startMs = performance.now();
  const sessionOptions = { ...options, ...context, task: 'check' };
  const evidence = await withBrowserSession(game, sessionOptions, async (session, host) => ({
    ...(await gatherAt(session, options, context)),
    neededRoot: host.neededRoot(),
    outsideNotes: host.environment.outside.notes,
  }));
  evidence.tookMs.checking = Math.round(performance.now() - startMs) - evidence.tookMs.exploring;
  return evidence;
}

async function gatherAt(
  session: BrowserSession,
  options: CheckOptions,
  { onProgress, wantsRemainder, original, scope, rewrites }: CheckContext,
): Promise<Evidence> {
  const codebase = new Codebase(session.url, undefined, rewrites);
  const evidence: Evidence = {
    ...emptyEvidence(session, options, codebase),
    scope,
    wantsRemainder,
  };
  const startMs = performance.now();
  try {
    const onExploring = (share: number): void =>
      onProgress({ step: EXPLORING, share: share * EXPLORING_SHARE });
    // The input that played an earlier build may no longer play this one, so it is tested anew.
    const given = original && { input: original.input, seconds: original.seconds };
    const isSettled = original && (scope || original.input.events.length === 0);
    const playing = isSettled
      ? original
      : await findInput(session, { ...options, ...given }, onExploring);
    const { explored = original?.explored, play, seconds } = playing;
    Object.assign(evidence, { input: playing.input, explored, play, seconds });
    const hasExplored = explored && !original;
    if (hasExplored) evidence.tookMs.exploring = Math.round(performance.now() - startMs);
    const sharesBefore = hasExplored ? EXPLORING_SHARE : 0;
    const actions = describeInput(evidence.input);
    const setting = {
      session,
      codebase,
      probes: options.probes,
      input: evidence.input,
      durationMs: evidence.seconds * 1000,
    };
    const recorder: RecordRun = (request, seeds) => {
      const { sounds } =
        findBaseline(scope && original ? original : evidence).base?.diagnostics ?? {};
      return record({ ...setting, session: { ...session, seeds }, sounds }, request);
    };
    await gather(
      evidence,
      original ? withRandomValuesOf(original, recorder) : recorder,
      ({ share, ...rest }) =>
        onProgress({ ...rest, actions, share: sharesBefore + share * (1 - sharesBefore) }),
      original,
    );
  } catch (error) {
    if (!(error instanceof GameStopped)) throw error;
    evidence.stopped = error.message;
  }
  if (original) evidence.changes = auditChanges(original, evidence).changes;
  return evidence;
}

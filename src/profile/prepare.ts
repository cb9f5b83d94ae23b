import { type Display, steadyDisplay } from '../game/display.ts';
import type { BrowserSession } from '../game/run.ts';
import { GameStopped } from '../game/watchdog.ts';
import { type Baseline, findBaseline } from '../measure/baseline.ts';
import { Codebase } from '../measure/code/codebase.ts';
import { drawnIn } from '../measure/drawn-run.ts';
import type { Evidence, Recording } from '../measure/evidence.ts';
import { findInput } from '../measure/find-input.ts';
import { emptyEvidence, gatherRuns, progressWithin } from '../measure/gather.ts';
import { type CheckOptions, EXPLORING, type Progress } from '../measure/options.ts';
import { BASE_HZ, SLOWEST_HZ } from '../measure/rates.ts';
import { record } from '../measure/record.ts';
import { type RunSpec, steadyRun, warmedUpRun } from '../measure/run-spec.ts';
import type { RunRequest } from '../measure/runs.ts';
import { gameSpeed } from '../measure/speed/game-speed.ts';
import type { DrawnRun } from '../measure/speed/subjects.ts';
import { hasWarmedUp, SETTLING_FRAMES, warmUpTrial } from '../measure/speed/warm-up.ts';

/** A game's first frames compile scripts and shaders, which says nothing of how it plays. */
export const WARM_UP_MS = 500;
/** Of the progress bar. */
const EXPLORING_SHARE = 0.7;

/** How every run on a PC or under a cap starts. */
interface RunStart {
  /** The display on which it starts, and when it leaves that for its PC. */
  display: Display;
  startMs: number;
  /** The game is slow at a low rate only for its first frames, which `display` gets over with. */
  startsSlowly: boolean;
}

const USUAL_START: RunStart = {
  display: steadyDisplay(BASE_HZ),
  startMs: WARM_UP_MS,
  startsSlowly: false,
};

/** A game with its input and its baseline, ready to be put on a PC or under a cap. */
export interface PreparedGame extends RunStart {
  /** Its address is the page on which the game was found. */
  session: BrowserSession;
  evidence: Evidence;
  durationMs: number;
  /** No single thing could be followed. */
  pixels: boolean;
  /** The run at 60 Hz with no load, and what moved in it. */
  base: Recording;
  drawn: DrawnRun;
  /** Why the game is not known to have been played. */
  unplayed: string | undefined;
  notes: string[];
}

/** Explores the game if it has to, and makes its baseline. Throws `GameStopped` if it cannot run. */
export async function prepareGame(
  session: BrowserSession,
  options: CheckOptions,
  onProgress: (progress: Progress) => void,
): Promise<PreparedGame> {
  const codebase = new Codebase(session.url);
  const evidence: Evidence = {
    ...emptyEvidence(session, options, codebase),
    ...(await findInput(session, options, (share) =>
      onProgress({ step: EXPLORING, share: share * EXPLORING_SHARE }),
    )),
    scope: 'speed',
  };
  const { input, probes, seconds } = evidence;
  const durationMs = 1000 * seconds;
  const setting = { session, codebase, input, probes, durationMs };
  await gatherRuns(
    evidence,
    plan,
    (request) => record(setting, { ...request, display: { ...request.display, hasNoLoad: true } }),
    progressWithin(onProgress, EXPLORING_SHARE, 1),
  );

  const baseline = findBaseline(evidence);
  const { runs, base, notes } = baseline;
  if (!base || base.stopped) throw new GameStopped(base?.stopped);
  return {
    ...findStart(baseline).start,
    session: { ...session, url: new URL(session.url).origin + runs.mode.page },
    evidence,
    durationMs,
    pixels: runs.mode.pixels,
    base,
    drawn: drawnIn(evidence, base, BASE_HZ),
    unplayed: evidence.play?.kind === 'unplayed' ? evidence.play.summary : undefined,
    notes,
  };
}

function plan(evidence: Evidence): RunRequest[] {
  const baseline = findBaseline(evidence);
  const { wanted, runs, base } = baseline;
  if (wanted.length > 0 || base?.stopped) return wanted;
  return runs.lacking(findStart(baseline).needs);
}

function findStart({ runs, base }: Baseline): { start: RunStart; needs: RunSpec[] } {
  const { evidence } = runs;
  const needs = [steadyRun(SLOWEST_HZ)];
  const [slowest] = runs.all(needs);
  if (!base || !slowest) return { start: USUAL_START, needs };
  const usual = drawnIn(evidence, base, BASE_HZ);
  const slow = [drawnIn(evidence, slowest, SLOWEST_HZ)];
  const trial = warmUpTrial(usual, slow);
  if (!trial || trial.fromMs > (1000 * evidence.seconds) / 2) return { start: USUAL_START, needs };

  const { hz, fromMs, ...leadIn } = trial;
  const spec = warmedUpRun(trial, []);
  const recording = runs.get(spec);
  const warmedUp = recording && drawnIn(evidence, recording, hz, fromMs);
  if (!warmedUp || !hasWarmedUp(usual, slow, warmedUp) || !gameSpeed(usual, warmedUp)) {
    return { start: USUAL_START, needs: [spec] };
  }
  const display = { ...USUAL_START.display, ...leadIn };
  const startMs = Math.max(WARM_UP_MS, leadIn.leadInMs + (1000 * SETTLING_FRAMES) / BASE_HZ);
  return { start: { display, startMs, startsSlowly: true }, needs: [] };
}

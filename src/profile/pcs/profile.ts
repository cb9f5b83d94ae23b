import type { CheckContext } from '../../check/check.ts';
import { withBrowserSession } from '../../game/browser-session.ts';
import type { Display } from '../../game/display.ts';
import type { Game } from '../../game/game.ts';
import type { BrowserSession } from '../../game/run.ts';
import { mapTogether } from '../../game/together.ts';
import { noProblems } from '../../game/traffic.ts';
import { GameStopped, watchdog } from '../../game/watchdog.ts';
import { findInput } from '../../measure/find-input.ts';
import { EXPLORING, secondsFor } from '../../measure/options.ts';
import type { Repeat } from '../page/settings.ts';
import { findReference, type Stage, seatOn } from '../reference.ts';
import {
  fitsEasily,
  judgeOn,
  type Placing,
  runLightly,
  type Trial,
  tapesOf,
  timeOn,
  withoutFigures,
} from './on-pc.ts';
import type { ProfileOptions } from './options.ts';
import { notesOn, warningsOn } from './remarks.ts';
import type { ProfileResult } from './result.ts';
import { scoreComputer } from './score.ts';
import { pcsFor, slowdownOf } from './slowdown.ts';
import { survey } from './survey.ts';

export interface ProfileContext extends CheckContext {
  /** Is told how to repeat the run on each PC: a page script hands `settings` to `repeatRun`. */
  onRun?(pcId: string, run: { url: string; display: Display; settings: Repeat }): void;
}

/** Where on the progress bar each stage starts. */
const FROM = { watching: 0.2, measuring: 0.27, timing: 0.35, judging: 0.6 };

type Report = (step: string, share: number) => void;

/**
 * Runs a game on virtual PCs. Whatever the game does, this ends in a result; it throws an
 * `InputError` only for a fault in what the user asked for.
 */
export async function profileGame(
  game: Game,
  options: ProfileOptions,
  context: ProfileContext,
): Promise<ProfileResult> {
  const startMs = performance.now();
  const report: Report = (step, share) => context.onProgress({ step, share });
  const result: ProfileResult = {
    game: options.target,
    seconds: options.seconds ?? secondsFor(options.input),
    maxFps: options.maxFps ?? null,
    here: null,
    pcs: [],
    functions: [],
    warnings: [],
    notes: [],
    ...noProblems(),
    explored: null,
    neededRoot: null,
    tookMs: 0,
  };
  await withBrowserSession(
    game,
    { ...options, ...context, task: 'profile' },
    async (session, host) => {
      try {
        const stage = await stageFor(session, options, result, report);
        await profileOn(stage, options, result, report, context);
      } catch (error) {
        if (!(error instanceof GameStopped)) throw error;
        result.pcs = pcsFor(options).map((pc) =>
          withoutFigures({ pc, slowdown: pc.slowdown ?? null }, error.message),
        );
      }
      result.neededRoot = host.neededRoot() ?? null;
      result.notes.push(...host.environment.outside.notes);
    },
  );
  return { ...result, tookMs: Math.round(performance.now() - startMs) };
}

/** Explores the game if it has to, and notes in `result` what came of that. */
async function stageFor(
  session: BrowserSession,
  options: ProfileOptions,
  result: ProfileResult,
  report: Report,
): Promise<Stage> {
  const { probes, ignore } = options;
  const { input, seconds, explored } = await findInput(session, options, (share) =>
    report(EXPLORING, share * FROM.watching),
  );
  result.seconds = seconds;
  result.explored = explored ? { input, steps: explored.steps } : null;
  result.warnings.push(...(explored?.limits ?? []));
  return { session, input, durationMs: 1000 * seconds, probes, ignore };
}

async function profileOn(
  stage: Stage,
  options: ProfileOptions,
  result: ProfileResult,
  report: Report,
  { onRun }: ProfileContext,
): Promise<void> {
  report('Watching the game at 60 Hz', FROM.watching);
  const earlyScore = await scoreIn(stage.session);
  const reference = await findReference(stage);
  Object.assign(result, reference.base.problems);

  report('Measuring this computer', FROM.measuring);
  const here = await survey(reference);
  // A score that was taken in a busy moment would make every PC seem faster than it is.
  const score = Math.max(earlyScore, await scoreIn(stage.session));
  const [fps, scriptMs, browserMs] = [known(here.fps), known(here.scriptMs), known(here.browserMs)];
  result.here = { score, fps, scriptMs, browserMs };
  result.functions = here.functions;

  const placings = pcsFor(options).map((pc): Placing => {
    const { factor, note } = slowdownOf(pc, score);
    if (note) result.notes.push(note);
    return { pc, slowdown: factor, seat: seatOn(reference, pc, factor ?? 0, options.maxFps) };
  });
  const tight = placings.filter((placing) => !fitsEasily(reference, placing, here));
  const trials = new Map<Placing, Trial>();
  for (const placing of tight) {
    const share = between(FROM.timing, FROM.judging, trials.size / tight.length);
    report(`Timing the game for ${placing.pc.name}`, share);
    trials.set(placing, await timeOn(reference, placing, here));
  }
  result.pcs = await mapTogether(placings, (placing, index) => {
    report(`Running on ${placing.pc.name}`, between(FROM.judging, 1, index / placings.length));
    const trial = trials.get(placing);
    const settings = { seat: placing.seat, tapes: trial && tapesOf(trial) };
    onRun?.(placing.pc.id, { url: reference.session.url, display: reference.display, settings });
    return trial ? judgeOn(reference, trial, here) : runLightly(reference, placing, here);
  });
  result.warnings.push(...warningsOn(reference, here, [...trials.values()]));
  result.notes.push(...notesOn(reference));
}

async function scoreIn({ browser, signal }: BrowserSession): Promise<number> {
  const page = await browser.open();
  return watchdog(page.devtools, signal)(scoreComputer(page.devtools)).finally(() => page.close());
}

function between(from: number, to: number, share: number): number {
  return from + share * (to - from);
}

function known(value: number): number | null {
  return Number.isFinite(value) ? Number(value.toFixed(3)) : null;
}

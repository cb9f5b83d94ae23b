import { sum } from '../../common/statistics.ts';
import type { Browser } from '../../game/browser.ts';
import { withBrowserSession } from '../../game/browser-session.ts';
import type { Display } from '../../game/display.ts';
import type { Game } from '../../game/game.ts';
import type { BrowserSession } from '../../game/run.ts';
import { mapTogether } from '../../game/together.ts';
import { noProblems } from '../../game/traffic.ts';
import { GameStopped, watchdog } from '../../game/watchdog.ts';
import { type MeasureContext, progressWithin } from '../../measure/gather.ts';
import { secondsFor } from '../../measure/options.ts';
import { planFor, type Repeat } from '../page/settings.ts';
import { type PreparedGame, prepareGame } from '../prepare.ts';
import { measureLocalCosts } from './local-costs.ts';
import { fitsEasily, lapsOf, repeatForSpeed, runAtAverageCost, withoutFigures } from './on-pc.ts';
import type { ProfileOptions } from './options.ts';
import { unreliabilityOf } from './reliability.ts';
import { heldBackWarning, notesOn, warningsOn } from './remarks.ts';
import { type ProfileResult, rangeOf, rounded } from './result.ts';
import { scoreComputer } from './score.ts';
import { pcsFor, slowdownOf } from './slowdown.ts';
import type { ThreadTimeline } from './timeline.ts';
import { type TargetPc, timeOnEach } from './timings.ts';

export interface ProfileContext extends MeasureContext {
  /** Is told how to repeat the run on each PC: a page script hands `settings` to `repeatRun`. */
  onRun?(pcId: string, run: { display: Display; settings: Repeat }): void;
}

/** Where on the progress bar each stage starts. */
const FROM = { measuring: 0.27, timing: 0.35, judging: 0.6 };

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
        const onPreparing = progressWithin(context.onProgress, 0, FROM.measuring);
        const prepared = await prepareGame(session, options, onPreparing);
        // A tab keeps the code that it has compiled, and exploring fills that with slow counters.
        const timingBrowser = await context.launch(host.fence);
        await profileOn(prepared, timingBrowser, options, result, context).finally(() =>
          timingBrowser.close(),
        );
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

async function profileOn(
  game: PreparedGame,
  timingBrowser: Browser,
  options: ProfileOptions,
  result: ProfileResult,
  { onProgress, onRun }: ProfileContext,
): Promise<void> {
  const onTiming = progressWithin(onProgress, FROM.timing, FROM.judging);
  const onJudging = progressWithin(onProgress, FROM.judging, 1);
  const score = (): Promise<number> => scoreIn({ ...game.session, browser: timingBrowser });
  const { input, seconds, explored } = game.evidence;
  Object.assign(result, game.base.problems);
  result.seconds = seconds;
  result.explored = explored ? { input, steps: explored.steps } : null;

  onProgress({ step: 'Measuring this computer', share: FROM.measuring });
  const timed = { ...game, session: { ...game.session, browser: timingBrowser } };
  const scores = [await score()];
  const costs = await measureLocalCosts(timed);
  scores.push(await score());
  // A score that was taken in a busy moment would make every PC seem faster than it is.
  const bestScore = Math.max(...scores);
  result.functions = costs.functions;

  const targets = pcsFor(options).map((pc): TargetPc => {
    const { factor, note } = slowdownOf(pc, bestScore);
    if (note) result.notes.push(note);
    return { pc, slowdown: factor, pcPlan: planFor(game, pc, factor ?? 0, options.maxFps) };
  });
  const tight = targets.filter((target) => !fitsEasily(game, target, costs));
  const timings = await timeOnEach(timed, tight, costs.browserMs || 0, ({ pc }, share) =>
    onTiming({ step: `Timing the game for ${pc.name}`, share }),
  );
  result.here = {
    score: bestScore,
    scoreRange: rangeOf(scores),
    lostShare: lostShareOf([costs, ...timings.values()].flatMap(({ timelines }) => timelines)),
    fps: known(costs.fps),
    scriptMs: known(costs.meanMs),
    browserMs: known(costs.browserMs),
  };

  const observed = {
    unplayed: game.unplayed,
    unslowed: game.base.diagnostics.unfollowed.map(({ url }) => url),
    heldToFps: heldBackWarning(costs) ? rounded(costs.fps) : undefined,
  };
  result.pcs = await mapTogether(targets, async (target, index) => {
    onJudging({ step: `Running on ${target.pc.name}`, share: index / targets.length });
    const timing = timings.get(target);
    const settings = { pcPlan: target.pcPlan, laps: timing && lapsOf(timing) };
    onRun?.(target.pc.id, { display: game.display, settings });
    const pc = await (timing
      ? repeatForSpeed(game, timing, costs)
      : runAtAverageCost(game, target, costs));
    return { ...pc, unreliable: unreliabilityOf(pc, observed) };
  });
  result.warnings.push(...warningsOn(game, costs));
  result.notes.push(...notesOn(game, result.here));
}

function lostShareOf(timelines: ThreadTimeline[]): number {
  const lostMs = sum(timelines.map((timeline) => timeline.lostMs));
  return rounded(lostMs / (lostMs + sum(timelines.map(({ costMs }) => costMs))) || 0);
}

async function scoreIn({ browser, signal }: BrowserSession): Promise<number> {
  const page = await browser.open();
  return watchdog(page.devtools, signal)(scoreComputer(page.devtools)).finally(() => page.close());
}

function known(value: number): number | null {
  return Number.isFinite(value) ? rounded(value) : null;
}

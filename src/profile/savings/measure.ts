import type { CheckContext } from '../../check/check.ts';
import type { Game } from '../../game/game.ts';
import { type Host, hostGame } from '../../game/host.ts';
import type { BrowserSession } from '../../game/run.ts';
import { GameStopped } from '../../game/watchdog.ts';
import type { Progress } from '../../measure/options.ts';
import type { GameSpeed } from '../../measure/speed/game-speed.ts';
import { advise, inconclusive, linesToFix } from './advice.ts';
import { orderCaps } from './caps.ts';
import { summarise } from './costs.ts';
import { describeMethod, notesOn } from './notes.ts';
import { realSecondsFor, type SavingsOptions, SETTLE_SECONDS } from './options.ts';
import { type RealRun, runInRealTime, type Session } from './real-run.ts';
import type { CapSetting, SavingsResult, SavingsRow } from './result.ts';
import { interleave, type Run } from './rounds.ts';
import { surveyScreen } from './screen.ts';
import { findSpeeds } from './speeds.ts';
import type { LaunchTestbed } from './testbed.ts';
import { type Checked, checkTiming, type TimingContext } from './timing.ts';
import { settingName } from './wording.ts';

/** Where on the progress bar each stage ends. The rounds take the rest. */
const CHECKED = 0.2;
const SPEEDS_FOUND = 0.25;
const FINDING_SPEED = "Finding the game's speed under each cap";
/** The first load also starts processes and fills caches, so it is not counted. */
const WARM_UP_MS = SETTLE_SECONDS * 1000 + 500;

export interface SavingsContext extends TimingContext {
  launchTestbed: LaunchTestbed;
}

/**
 * Measures what each cap saves a game, and says which to use. Whatever the game does, this ends in
 * a result; it throws an `InputError` only for a fault in what the user asked for.
 */
export async function measureSavings(
  game: Game,
  options: SavingsOptions,
  context: SavingsContext,
): Promise<SavingsResult> {
  const onProgress = within(context, 0, CHECKED);
  const check = await checkTiming(game, options, { ...context, onProgress });
  const host = await hostGame(game, options.allowNetwork, options.hosting);
  try {
    return await measureAt(host, options, check, context);
  } catch (error) {
    if (!(error instanceof GameStopped)) throw error;
    const advice = inconclusive(error.message);
    const nothing = { rows: [], lines: [], needsFixedStep: false, noWatts: undefined, notes: [] };
    return { game: options.target, advice, method: '', ...nothing };
  } finally {
    host.close();
  }
}

async function measureAt(
  host: Host,
  options: SavingsOptions,
  check: Checked,
  context: SavingsContext,
): Promise<SavingsResult> {
  const { signal = new AbortController().signal } = context;
  const input = check.explored?.input ?? options.input;
  const seconds = realSecondsFor(input, options.seconds);
  const settings: CapSetting[] = ['uncapped', ...orderCaps(options.caps)];

  const testbed = await context.launchTestbed(host.fence, input.viewport);
  try {
    const screen = await surveyScreen(testbed, signal);
    const { probes, ignore } = options;
    const stage = { input, durationMs: check.seconds * 1000, probes, ignore };
    const speeds = await withBrowserSession(host, options.timeoutSeconds, context, (session) =>
      findSpeeds({ ...stage, session }, screen.hz, settings, (share) =>
        within(context, CHECKED, SPEEDS_FOUND)({ step: FINDING_SPEED, share }),
      ),
    );
    const session = { testbed, url: speeds.url, environment: host.environment, input, signal };
    const plan = { settings, rounds: options.rounds, seconds };
    const runs = await playRounds(session, plan, within(context, SPEEDS_FOUND, 1));

    const { rows: costs, noWatts } = summarise(runs);
    const rows = costs.map((cost) => ({
      ...cost,
      ...speedOf(speeds.bySetting.get(cost.setting), check),
    }));
    const lines = linesToFix(check);
    return {
      game: options.target,
      rows,
      advice: advise(rows, check, screen.hz),
      lines,
      needsFixedStep: check.needsFixedStep && lines.length > 0,
      noWatts,
      method: describeMethod(plan, input, screen),
      notes: [
        ...host.environment.outside.notes,
        ...notesOn({ rows, runs, screen, speeds, check, input, seconds }),
      ],
    };
  } finally {
    await testbed.close();
  }
}

/** A part that only accepted lines slow down does not speak for the game. */
function speedOf(
  found: GameSpeed | undefined,
  { verdict, accepted }: Checked,
): Pick<SavingsRow, 'gameSpeed' | 'slowPart'> {
  if (!found) return { gameSpeed: null };
  const { speed, part } = found;
  const isExcused = part !== undefined && verdict === 'independent' && accepted.length > 0;
  const gameSpeed = Number((isExcused ? part.restSpeed : speed).toFixed(3));
  return { gameSpeed, slowPart: isExcused ? undefined : part?.name };
}

/** Its browser has closed before the rounds start, so that it takes nothing from them. */
async function withBrowserSession<Value>(
  { url, fence, environment }: Host,
  timeoutSeconds: number,
  context: SavingsContext,
  use: (session: BrowserSession) => Promise<Value>,
): Promise<Value> {
  const limit = new AbortController();
  const tooLong = `Finding the game's speed passed the time limit of ${timeoutSeconds} s. Allow it more.`;
  const timer = setTimeout(() => limit.abort(new GameStopped(tooLong)), timeoutSeconds * 1000);
  const signal = AbortSignal.any([limit.signal, context.signal ?? limit.signal]);
  try {
    const browser = await context.launch(fence);
    const session = { browser, url, environment, isFenced: fence !== undefined, signal };
    return await use(session).finally(() => browser.close());
  } finally {
    clearTimeout(timer);
  }
}

/** Progress is told only between runs, since showing it costs CPU. */
async function playRounds(
  session: Session,
  { settings, rounds, seconds }: { settings: CapSetting[]; rounds: number; seconds: number },
  onProgress: (progress: Progress) => void,
): Promise<(Run<CapSetting> & RealRun)[]> {
  onProgress({ step: 'Warming up', share: 0 });
  await runInRealTime(session, 'uncapped', WARM_UP_MS);
  const turns = interleave(settings, rounds);
  const runs = [];
  for (const { round, setting } of turns) {
    const step = `Round ${round} of ${rounds}: ${settingName(setting)}`;
    onProgress({ step, share: runs.length / turns.length });
    runs.push({ setting, ...(await runInRealTime(session, setting, seconds * 1000)) });
  }
  return runs;
}

function within({ onProgress }: CheckContext, from: number, to: number): typeof onProgress {
  return ({ step, share }) => onProgress({ step, share: from + share * (to - from) });
}

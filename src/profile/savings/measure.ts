import { withBrowserSession } from '../../game/browser-session.ts';
import type { Game } from '../../game/game.ts';
import { type Host, hostGame } from '../../game/host.ts';
import { withinGame } from '../../game/place.ts';
import { GameStopped } from '../../game/watchdog.ts';
import type { Evidence } from '../../measure/evidence.ts';
import { type MeasureContext, progressWithin } from '../../measure/gather.ts';
import type { FaultyLine, LowRateFaults } from '../../measure/low-rate-faults.ts';
import type { Progress } from '../../measure/options.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import type { GameSpeed } from '../../measure/speed/game-speed.ts';
import { prepareGame } from '../prepare.ts';
import { advise, inconclusive } from './advice.ts';
import { orderCaps } from './caps.ts';
import { summarise } from './costs.ts';
import { describeMethod, notesOn } from './notes.ts';
import { realSecondsFor, type SavingsOptions } from './options.ts';
import { playRounds } from './real-run.ts';
import type { CapSetting, SavingsResult, SavingsRow } from './result.ts';
import { surveyScreen } from './screen.ts';
import { findSpeeds } from './speeds.ts';
import type { LaunchTestbed } from './testbed.ts';

/** Where on the progress bar each stage ends. The rounds take the rest. */
const UNTIL = { prepared: 0.08, speeds: 0.13, checked: 0.25 };

export interface SavingsContext<Line extends FaultyLine> extends MeasureContext {
  launchTestbed: LaunchTestbed;
  /**
   * Speed alone does not show a cooldown that counts frames, or a hero who falls through the floor.
   * So a cap under 60 FPS needs this too, with the input of `baseline`.
   */
  checkLowRates(
    baseline: Evidence,
    onProgress: (progress: Progress) => void,
  ): Promise<LowRateFaults<Line>>;
}

/**
 * Measures what each cap saves a game, and says which to use. Whatever the game does, this ends in
 * a result; it throws an `InputError` only for a fault in what the user asked for.
 */
export async function measureSavings<Line extends FaultyLine>(
  game: Game,
  options: SavingsOptions,
  context: SavingsContext<Line>,
): Promise<SavingsResult<Line>> {
  const host = await hostGame(game, options.allowNetwork, options.hosting);
  try {
    return await measureAt(game, host, options, context);
  } catch (error) {
    if (!(error instanceof GameStopped)) throw error;
    const nothing = { rows: [], lines: [], noWatts: undefined, method: '', notes: [] };
    return { game: options.target, advice: inconclusive(error.message), ...nothing };
  } finally {
    host.close();
  }
}

async function measureAt<Line extends FaultyLine>(
  game: Game,
  host: Host,
  options: SavingsOptions,
  context: SavingsContext<Line>,
): Promise<SavingsResult<Line>> {
  const { signal = new AbortController().signal, onProgress } = context;
  const settings: CapSetting[] = ['uncapped', ...orderCaps(options.caps)];
  const testbed = await context.launchTestbed(host.fence, options.input.viewport);
  try {
    const screen = await surveyScreen(testbed, signal);
    // This browser closes before the rounds start, and so takes nothing from them.
    const sessionOptions = { ...options, ...context, task: "search for the game's speed" };
    const { prepared, speeds } = await withBrowserSession(game, sessionOptions, async (session) => {
      const onPreparing = progressWithin(onProgress, 0, UNTIL.prepared);
      const onSpeeds = progressWithin(onProgress, UNTIL.prepared, UNTIL.speeds);
      const prepared = await prepareGame(session, options, onPreparing);
      return { prepared, speeds: await findSpeeds(prepared, screen.hz, settings, onSpeeds) };
    });
    const { evidence, unplayed, session } = prepared;
    const needsCheck = !unplayed && options.caps.some((cap) => cap < BASE_HZ);
    const faults: LowRateFaults<Line> = needsCheck
      ? await context.checkLowRates(
          evidence,
          progressWithin(onProgress, UNTIL.speeds, UNTIL.checked),
        )
      : { lines: [], acceptedLines: 0, unseen: unplayed };

    const { input } = evidence;
    const { environment } = host;
    const url = new URL(host.url).origin + withinGame(session.url, new URL(session.url).origin);
    const seconds = realSecondsFor(input, options.seconds);
    const plan = { settings, rounds: options.rounds, seconds };
    const onRound = progressWithin(onProgress, UNTIL.checked, 1);
    const runs = await playRounds({ testbed, url, environment, input, signal }, plan, onRound);

    const { rows: costs, noWatts } = summarise(runs);
    const rows = costs.map((cost) => ({ ...cost, ...speedOf(speeds.get(cost.setting), faults) }));
    const lockRate = runs.find((run) => run.lockRate)?.lockRate;
    return {
      game: options.target,
      rows,
      advice: advise(rows, faults, { hz: screen.hz, lockRate }),
      lines: faults.lines,
      noWatts,
      method: describeMethod(plan, input, screen),
      notes: [
        ...environment.outside.notes,
        ...notesOn({ rows, runs, screen, prepared, faults, seconds }),
      ],
    };
  } finally {
    await testbed.close();
  }
}

/** A part that only accepted lines slow down does not speak for the game. */
function speedOf(
  found: GameSpeed | undefined,
  { fault, unseen, acceptedLines }: LowRateFaults,
): Pick<SavingsRow, 'gameSpeed' | 'slowPart'> {
  if (!found) return { gameSpeed: null };
  const { speed, part } = found;
  const isExcused = part !== undefined && acceptedLines > 0 && !fault && !unseen;
  const gameSpeed = Number((isExcused ? part.restSpeed : speed).toFixed(3));
  return { gameSpeed, slowPart: isExcused ? undefined : part?.name };
}

import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import type { Devtools } from '../../game/browser.ts';
import { steadyDisplay, USUAL_HZ } from '../../game/display.ts';
import type { Environment } from '../../game/environment.ts';
import { evaluate } from '../../game/evaluate.ts';
import { inputSender } from '../../game/input/sender.ts';
import type { InputScript } from '../../game/input.ts';
import { pagePlan } from '../../game/plan.ts';
import { visit } from '../../game/visit.ts';
import { type Await, GameStopped, watchdog } from '../../game/watchdog.ts';
import type { Progress } from '../../measure/options.ts';
import { SETTLE_SECONDS } from './options.ts';
import { type CapSettings, TALLY_NAME } from './page/protocol.ts';
import script from './page/real-time.ts?page-script';
import type { CapSetting } from './result.ts';
import { interleave, type Meter, readFor, type SettingRun, type Usage } from './rounds.ts';
import type { Testbed } from './testbed.ts';
import { settingName } from './wording.ts';

/** A loader asks for its next file within this. */
const QUIET_MS = 200;
/** A request that goes on for longer is taken for a stream. */
const LONGEST_REQUEST_MS = 5000;
const LONGEST_LOAD_MS = 120_000;
/** A wait is broken this often by a question that a page which hangs cannot answer. */
const PULSE_MS = 10_000;
/** The first load also starts processes and fills caches, so it is not counted. */
const WARM_UP_MS = SETTLE_SECONDS * 1000 + 500;

/** What all the runs in real time have in common. */
export interface RealTimeSession {
  testbed: Testbed;
  url: string;
  environment: Environment;
  input: InputScript;
  signal: AbortSignal;
}

export interface RealRun extends Usage {
  /** The page tried to reload or to leave, and was kept where it was. */
  triedToLeave: boolean;
  lockRate: number | undefined;
}

/** Progress is told only between runs, since showing it costs CPU. */
export async function playRounds(
  session: RealTimeSession,
  { settings, rounds, seconds }: { settings: CapSetting[]; rounds: number; seconds: number },
  onProgress: (progress: Progress) => void,
): Promise<(SettingRun<CapSetting> & RealRun)[]> {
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

/** Loads the game afresh and plays its input in real time, so that every run does the same work. */
async function runInRealTime(
  { testbed, url, environment, input, signal }: RealTimeSession,
  setting: CapSetting,
  durationMs: number,
): Promise<RealRun> {
  signal.throwIfAborted();
  const { devtools, close } = await testbed.open();
  const over = new AbortController();
  const ended = AbortSignal.any([signal, over.signal]);
  const answered = watchdog(devtools, ended);
  const ask = (field: string): Promise<unknown> =>
    answered(evaluate(devtools, `${TALLY_NAME}.${field}`));
  const meter: Meter = {
    sample: () => answered(testbed.sample()),
    frames: async () => z.number().parse(await ask('frames')),
    wait: async (ms) => {
      for (let leftMs = ms; leftMs > 0; leftMs -= PULSE_MS) {
        if (leftMs < ms) await ask('frames');
        await answered(delay(Math.min(leftMs, PULSE_MS), undefined, { signal: ended }));
      }
    },
  };
  try {
    const send = inputSender(devtools);
    const metrics = { ...input.viewport, deviceScaleFactor: 0, mobile: false };
    await answered(devtools.send('Emulation.setDeviceMetricsOverride', metrics));
    await answered(devtools.send('Emulation.setFocusEmulationEnabled', { enabled: true }));
    await load(
      devtools,
      { url, environment },
      { maxFps: setting === 'uncapped' ? undefined : setting },
      answered,
    );

    // A page that takes no more input fails the next question too, which says why.
    playInput(input, send, ended).catch(() => undefined);
    await meter.wait(SETTLE_SECONDS * 1000);
    const reading = await readFor(meter, durationMs - SETTLE_SECONDS * 1000);
    const lockRate = z
      .number()
      .optional()
      .catch(undefined)
      .parse(await ask('lockRate'));
    return { ...reading, lockRate, triedToLeave: (await ask('leftFor')) !== undefined };
  } finally {
    over.abort();
    await close();
  }
}

/**
 * The input was timed for a game whose clock stood still while it loaded, so it waits for the last
 * of the game's requests. Then the browser stops telling of them, and of the console, which costs.
 */
async function load(
  devtools: Devtools,
  { url, environment }: Pick<RealTimeSession, 'url' | 'environment'>,
  settings: CapSettings,
  answered: Await,
): Promise<void> {
  const targets: Devtools[] = [];
  const sentAtMs = new Map<string, number>();
  let newsAtMs = 0;
  const onTarget = async ({ devtools: target }: { devtools: Devtools }): Promise<void> => {
    targets.push(target);
    target.on('Network.requestWillBeSent', ({ requestId, type }) => {
      // Media is read as it plays, and the end of a worker's script is told to the worker alone.
      if (type !== 'Media' && requestId.includes('.')) sentAtMs.set(requestId, performance.now());
    });
    for (const event of ['Network.loadingFinished', 'Network.loadingFailed'] as const) {
      target.on(event, ({ requestId }) => {
        if (sentAtMs.delete(requestId)) newsAtMs = performance.now();
      });
    }
  };
  const plan = pagePlan(steadyDisplay(USUAL_HZ), { mode: 'play', settings });
  const loaded = visit(devtools, url, { script, plan, environment }, { onTarget }).then(() => true);
  const giveUpMs = performance.now() + LONGEST_LOAD_MS;
  while (!(await answered(Promise.race([loaded, delay(PULSE_MS, false, { ref: false })])))) {
    if (performance.now() > giveUpMs)
      throw new GameStopped(`The game's page had not loaded after ${LONGEST_LOAD_MS / 1000} s.`);
  }

  const lastMs = performance.now() + 2 * LONGEST_REQUEST_MS;
  const isLoading = (nowMs: number): boolean =>
    nowMs - newsAtMs < QUIET_MS ||
    [...sentAtMs.values()].some((atMs) => nowMs - atMs < LONGEST_REQUEST_MS);
  do await answered(delay(QUIET_MS));
  while (performance.now() < lastMs && isLoading(performance.now()));

  for (const target of targets) {
    // A worker that is in a long task answers when it is done, and one that has ended never does.
    for (const command of ['Network.disable', 'Runtime.disable', 'Animation.disable'] as const) {
      target.send(command).catch(() => undefined);
    }
  }
}

async function playInput(
  { events }: InputScript,
  send: ReturnType<typeof inputSender>,
  signal: AbortSignal,
): Promise<void> {
  const startMs = performance.now();
  for (const event of events) {
    await delay(Math.max(0, startMs + event.atMs - performance.now()), undefined, { signal });
    // Its answer may wait for a frame, and the next event must not wait with it.
    send(event).catch(() => undefined);
  }
}

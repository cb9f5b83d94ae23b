import { z } from 'zod';
import { InputError, messageOf } from '../input-error.ts';
import type { Browser, Devtools } from './browser.ts';
import type { InputScript } from './input.ts';
import type { PagePlan } from './plan.ts';
import type { Problems } from './result.ts';
import { type Trace, traceSchema } from './trace.ts';
import { addOnce, watchProblems, watchRequests } from './traffic.ts';
import { inputSender, visit } from './visit.ts';

/** The page answers twice a second. This leaves time for shaders to compile on a slow machine. */
const SILENCE_MS = 15_000;
/** Requests that the page script cannot see, such as imports, are waited for this often. */
const EARLY_STRIDE_MS = 50;
const STRIDE_MS = 250;
const EARLY_MS = 500;
/** Long enough that a game which skips frames has drawn one. */
const EXPOSURE_MS = 100;
const PICTURE_WIDTH = 640;

const side = z.number().min(1).max(4096);
const boxSchema = z.object({ x: z.number(), y: z.number(), width: side, height: side });

/** The game cannot be run to the end. The message says why, in a sentence for the user. */
export class GameStopped extends Error {
  override name = 'GameStopped';
}

/** What every run of one check has in common. */
export interface Setting {
  browser: Browser;
  url: string;
  isFenced: boolean;
  input: InputScript;
  durationMs: number;
  problems: Problems;
  signal: AbortSignal;
}

export interface Outcome {
  trace: Trace;
  picture: string | undefined;
  /** Real time taken by the frames. */
  tookMs: number;
}

interface Extras {
  pictureAtMs?: number;
  onProgress(share: number): void;
}

/** Plays the game once from start to finish, in a fresh page and faster than real time. */
export async function runGame(setting: Setting, plan: PagePlan, extras: Extras): Promise<Outcome> {
  const { browser, url, isFenced, input, problems, signal } = setting;
  signal.throwIfAborted();
  const page = await browser.open();
  try {
    const { devtools } = page;
    const answered = watchdog(devtools, signal);
    const quiet = watchRequests(devtools);
    watchProblems(devtools, url, isFenced, problems);
    const metrics = { ...input.viewport, deviceScaleFactor: 1, mobile: false };
    await answered(devtools.send('Emulation.setDeviceMetricsOverride', metrics));
    await answered(devtools.send('Emulation.setFocusEmulationEnabled', { enabled: true }));
    // A saved game or a high score must not carry over from the run before.
    const saved = { origin: new URL(url).origin, storageTypes: 'all' };
    await answered(devtools.send('Storage.clearDataForOrigin', saved));
    await answered(visit(devtools, url, plan));
    await quiet();

    const startMs = performance.now();
    const picture = await playThrough(devtools, setting, extras, async (work) => {
      const answer = await answered(work);
      await quiet();
      return answer;
    });
    const tookMs = performance.now() - startMs;
    const trace = await answered(readTrace(devtools));
    for (const dialog of trace.dialogs) addOnce(problems.dialogs, dialog);
    return { trace, picture, tookMs };
  } finally {
    await page.close();
  }
}

type Await = <Value>(work: Promise<Value>) => Promise<Value>;

/** Steps the game from one stop to the next: an input, the picture, or a look at the network. */
async function playThrough(
  devtools: Devtools,
  { input, durationMs }: Setting,
  { pictureAtMs = Infinity, onProgress }: Extras,
  settled: Await,
): Promise<string | undefined> {
  const send = inputSender(devtools);
  const events = [...input.events];
  let picture: string | undefined;
  for (let nowMs = 0; nowMs < durationMs; ) {
    const isExposing = !picture && nowMs >= pictureAtMs - EXPOSURE_MS;
    const untilMs = Math.min(
      durationMs,
      nowMs + (nowMs < EARLY_MS ? EARLY_STRIDE_MS : STRIDE_MS),
      events[0]?.atMs ?? Infinity,
      picture ? Infinity : pictureAtMs - (isExposing ? 0 : EXPOSURE_MS),
    );
    const reachedMs = await settled(
      evaluate(devtools, `__looplab.advance(${untilMs}, ${isExposing})`),
    );
    if (typeof reachedMs !== 'number') break;
    nowMs = reachedMs;
    if (!picture && nowMs >= pictureAtMs) picture = await settled(photograph(devtools));
    for (let event = events[0]; event && event.atMs <= nowMs; event = events[0]) {
      await settled(send(event));
      events.shift();
    }
    onProgress(nowMs / durationMs);
  }
  return picture;
}

async function photograph(devtools: Devtools): Promise<string> {
  const box = boxSchema.parse(await evaluate(devtools, '__looplab.pictureBox()'));
  const clip = { ...box, scale: Math.min(1, PICTURE_WIDTH / box.width) };
  const { data } = await devtools.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 80,
    clip,
  });
  return `data:image/jpeg;base64,${data}`;
}

async function readTrace(devtools: Devtools): Promise<Trace> {
  const json = z.string().parse(await evaluate(devtools, 'JSON.stringify(__looplab.trace())'));
  return traceSchema.parse(JSON.parse(json));
}

async function evaluate(devtools: Devtools, expression: string): Promise<unknown> {
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description?.split('\n')[0]);
  return result.value;
}

/** Returns a function that waits for the page, unless it hangs or crashes or the check ends. */
function watchdog(devtools: Devtools, signal: AbortSignal): Await {
  const crash = new AbortController();
  devtools.on('Inspector.targetCrashed', () => {
    crash.abort(new GameStopped('The game crashed its page. It may have run out of memory.'));
  });
  const ended = AbortSignal.any([signal, crash.signal]);
  const hang = `The game did not answer for ${SILENCE_MS / 1000} s. It may be stuck in an endless loop.`;

  return (work) => {
    let release = (): void => undefined;
    const stopped = new Promise<never>((_, reject) => {
      const stop = (): void => reject(ended.reason);
      const timer = setTimeout(() => reject(new GameStopped(hang)), SILENCE_MS);
      ended.addEventListener('abort', stop);
      if (ended.aborted) stop();
      release = (): void => {
        clearTimeout(timer);
        ended.removeEventListener('abort', stop);
      };
    });
    const explained = work.catch((error: unknown) => {
      if (error instanceof InputError) throw error;
      const reason = messageOf(error).split('\n')[0];
      throw new GameStopped(`The game's page closed, left or broke during the check (${reason}).`);
    });
    return Promise.race([stopped, explained]).finally(release);
  };
}

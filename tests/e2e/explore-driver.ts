// Runs pages in an installed Chromium. Vite loads this file, since it needs page scripts built.
import { randomUUID } from 'node:crypto';
import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../src/cli/game/chromium.ts';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import type { Devtools } from '../../src/game/browser.ts';
import { steadyDisplay } from '../../src/game/display.ts';
import { hostGame } from '../../src/game/host.ts';
import { InputRecording } from '../../src/game/input/recording.ts';
import { inputSender } from '../../src/game/input/sender.ts';
import { type InputScript, NO_INPUT, parseActions, withEvents } from '../../src/game/input.ts';
import script from '../../src/game/page/main.ts?page-script';
import { pagePlan } from '../../src/game/plan.ts';
import { startPlaying } from '../../src/game/play.ts';
import { type BrowserSession, withRun } from '../../src/game/run.ts';
import { findInput } from '../../src/measure/find-input.ts';
import type { Playing } from '../../src/measure/play.ts';

/** One browser behind the fence, which serves all the pages of a test worker. */
async function openBrowser() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'looplab-explore-')));
  await writeFile(join(folder, 'index.html'), '');
  const host = await hostGame({ folder, page: 'index.html' }, false);
  return { folder, host, browser: await launchChromium(findBrowser(undefined), host.fence) };
}

let opened: ReturnType<typeof openBrowser> | undefined;

export async function withPage<Value>(
  html: string,
  use: (session: BrowserSession) => Promise<Value>,
): Promise<Value> {
  opened ??= openBrowser();
  const { folder, host, browser } = await opened;
  const name = `${randomUUID()}.html`;
  await writeFile(join(folder, name), html);
  const url = new URL(name, host.url).href;
  return use({ browser, url, isFenced: true, signal: new AbortController().signal });
}

export async function closeBrowser(): Promise<void> {
  if (!opened) return;
  const { folder, host, browser } = await opened;
  opened = undefined;
  await browser.close().finally(host.close);
  await rm(folder, { recursive: true });
}

/** With `actions`, the game is not explored, and they are judged. */
export function exploreIn(
  session: BrowserSession,
  {
    actions = '',
    ...options
  }: { actions?: string; explore?: boolean; exploreSeconds?: number } = {},
): Promise<Playing> {
  const input = withEvents(NO_INPUT, parseActions(actions));
  return findInput(
    session,
    { input, explore: true, exploreSeconds: 0, ...options },
    () => undefined,
  );
}

/** Plays a script, and gives what the page has put in its `log`. */
export function logOf(
  session: BrowserSession,
  { input, seconds }: { input: InputScript; seconds: number },
  hz: number,
): Promise<unknown> {
  return withRun(session, { script, plan: pagePlan(steadyDisplay(hz)), input }, async (run) => {
    await run.playUntil(seconds * 1000);
    return evaluate(run.devtools, '[...log]');
  });
}

/** Starts a recording, and gives its events so far and the means to play. */
export async function record({ browser, url }: BrowserSession) {
  const { devtools } = await browser.open();
  const recording = new InputRecording();
  const send = inputSender(devtools);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  await startPlaying(
    devtools,
    url,
    { script, plan: pagePlan(steadyDisplay(60), { mode: 'play' }) },
    recording,
  );
  return { devtools, events: recording.events, send };
}

async function evaluate(devtools: Devtools, expression: string): Promise<unknown> {
  return (await devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result
    .value;
}

// The games in a window of a real Chromium, on the real clock, with nothing replaced.
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import { median } from '../../src/common/statistics.ts';

/** More than the 120 for which Phaser holds its step. */
const WARM_UP_FRAMES = 130;
/** Phaser averages its last ten steps. */
const SETTLING_FRAMES = 12;
/** The six seconds of a profile, less the first frames, in which V8 has yet to compile a long loop. */
const COSTED_FRAMES = { from: 150, to: 360 };
/** Another program can only slow a game, so the best spell counts, as a profile's best run does. */
const SPELLS = 3;
const SPELL_MS = 700;
/** Just enough for the games. Without a GPU, a larger window takes a core to composite. */
const VIEWPORT = { width: 500, height: 300 };

export interface Figures {
  fps: number;
  gameSpeed: number;
}

export async function withWindow<Value>(
  hasWebgl: boolean,
  use: (browser: Browser) => Promise<Value>,
): Promise<Value> {
  // With no GPU, these let Mesa composite, so that a page need not wait for its WebGL pictures. A 2D
  // canvas is better off without: Mesa would take every core to draw it.
  const args = hasWebgl ? ['--enable-unsafe-swiftshader', '--ignore-gpu-blocklist'] : [];
  const how = { executablePath: findBrowser(undefined), headless: false, args };
  const browser = await chromium.launch(how);
  return use(browser).finally(() => browser.close());
}

export async function screenHz(browser: Browser): Promise<number> {
  const page = await browser.newPage();
  await delay(1000);
  const stampsMs = await page.evaluate<number[]>(`(async () => {
    const stamps = [];
    while (stamps.length < 100) stamps.push(await new Promise(requestAnimationFrame));
    return stamps;
  })()`);
  await page.close();
  // Over ten frames, the grain of a timestamp no longer matters.
  return Math.round(10_000 / median(stampsMs.slice(10).map((ms, index) => ms - stampsMs[index])));
}

/** Plays a game under each of Chromium's throttling `rates` in turn. */
export async function playThrottled(
  browser: Browser,
  path: string,
  rates: number[],
): Promise<Figures[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(pathToFileURL(path).href);
  await booksAfter(page, WARM_UP_FRAMES);
  const all: Figures[] = [];
  for (const rate of rates) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    await booksAfter(page, SETTLING_FRAMES);
    const spells: Figures[] = [];
    while (spells.length < SPELLS) spells.push(await measureSpell(page));
    all.push(spells.reduce((best, one) => (one.fps > best.fps ? one : best)));
  }
  await page.close();
  return all;
}

async function measureSpell(page: Page): Promise<Figures> {
  const from = await booksAfter(page, 1);
  await delay(SPELL_MS);
  const to = await booksAfter(page, 1);
  const tookMs = to.atMs - from.atMs;
  return {
    fps: (1000 * (to.frames - from.frames)) / tookMs,
    gameSpeed: (to.gameMs - from.gameMs) / tookMs,
  };
}

/** The processor time of a game's scripts in a frame, by Chromium's own count, once it has settled. */
export async function scriptMsOf(browser: Browser, path: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(pathToFileURL(path).href);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readAfter = async (count: number) => {
    const { frames } = await booksAfter(page, count);
    const { metrics } = await devtools.send('Performance.getMetrics');
    return {
      frames,
      ms: 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN),
    };
  };
  const from = await readAfter(COSTED_FRAMES.from);
  const to = await readAfter(COSTED_FRAMES.to - COSTED_FRAMES.from);
  return (to.ms - from.ms) / (to.frames - from.frames);
}

function booksAfter(page: Page, frames: number) {
  return page.evaluate<{ atMs: number; frames: number; gameMs: number }>(`(async () => {
    for (let left = ${frames}; left > 0; left--) await new Promise(requestAnimationFrame);
    return { atMs: performance.now(), ...books };
  })()`);
}

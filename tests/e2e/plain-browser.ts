// Runs a game in a plain Chromium, on a clock that shares no code with LoopLab's.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';

const ORIGIN = 'http://game.test';

export interface PlainGame {
  page: Page;
  /** Runs the timers and the frames of this much time. */
  play(seconds: number): Promise<void>;
}

/** Opens the `index.html` of a folder, with time standing still. It can load nothing else. */
export async function openPlain(browser: Browser, folder: string, hz: number): Promise<PlainGame> {
  const page = await browser.newPage();
  await page.route('**', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const path = join(folder, pathname);
    return origin === ORIGIN && existsSync(path) ? route.fulfill({ path }) : route.abort();
  });
  await page.addInitScript(`(${CLOCK})(${hz})`);
  await page.goto(`${ORIGIN}/index.html`);
  return { page, play: (seconds) => page.evaluate(`refresh(${Math.round(seconds * hz)})`) };
}

const CLOCK = `(hz) => {
  const [frames, timers] = [new Map(), new Map()];
  let [nowMs, refreshes, handles] = [0, 0, 0];
  performance.now = () => nowMs;
  Date.now = () => 1.7e12 + Math.floor(nowMs);
  requestAnimationFrame = (run) => (frames.set(++handles, run), handles);
  cancelAnimationFrame = (handle) => frames.delete(handle);
  setTimeout = (run, ms = 0) => (timers.set(++handles, { run, atMs: nowMs + ms }), handles);
  clearTimeout = (handle) => timers.delete(handle);
  globalThis.refresh = async (count) => {
    for (const end = refreshes + count; refreshes < end; ) {
      const refreshMs = (++refreshes * 1000) / hz;
      for (const [handle, { run, atMs }] of [...timers]) {
        if (atMs > refreshMs || !timers.delete(handle)) continue;
        nowMs = Math.max(nowMs, atMs);
        await run();
      }
      nowMs = refreshMs;
      for (const [handle, run] of [...frames]) if (frames.delete(handle)) await run(nowMs);
    }
  };
}`;

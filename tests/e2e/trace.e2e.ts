import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium, expect } from '@playwright/test';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import { runCommand } from './check-games.ts';
import { test } from './fixtures.ts';

const STALL_MS = 400;

/** Notes when each frame began. It asks for two callbacks a frame, as a game with a HUD might. */
const GAME = `<canvas></canvas><script>
  const context = document.querySelector('canvas').getContext('2d');
  window.play = (frames, stallMs) => new Promise((done) => {
    const startsMs = [];
    requestAnimationFrame(function frame() {
      const count = startsMs.push(performance.now());
      if (count === 20) while (performance.now() < startsMs[19] + stallMs);
      if (count === frames) return done(startsMs);
      requestAnimationFrame(frame);
      requestAnimationFrame(() => context.fillRect(count, 0, 9, 9));
    });
  });
</script>`;

/** Records the game's tab, while another tab draws more frames. */
async function record(folder: string): Promise<{ trace: Buffer; startsMs: number[] }> {
  const browser = await chromium.launch({ executablePath: findBrowser(undefined) });
  try {
    const open = async (name: string) => {
      writeFileSync(join(folder, name), GAME);
      const page = await browser.newPage();
      await page.goto(pathToFileURL(join(folder, name)).href);
      return page;
    };
    const [game, other] = [await open('game.html'), await open('other.html')];
    await browser.startTracing(game);
    const [startsMs] = await Promise.all([
      game.evaluate<number[]>(`play(40, ${STALL_MS})`),
      other.evaluate('play(60, 0)'),
    ]);
    return { trace: await browser.stopTracing(), startsMs };
  } finally {
    await browser.close();
  }
}

test('a trace in Perfetto’s format agrees with the page’s own clock', async ({ folder }) => {
  const browser = await chromium.launch({ executablePath: findBrowser(undefined) });
  const page = await browser.newPage();
  await page.setContent(GAME);
  const devtools = await page.context().newCDPSession(page);
  const traceConfig = { includedCategories: ['devtools.timeline'] };
  await devtools.send('Tracing.start', {
    transferMode: 'ReturnAsStream',
    streamFormat: 'proto',
    traceConfig,
  });
  const startsMs = await page.evaluate<number[]>(`play(40, ${STALL_MS})`);
  const [[{ stream: handle }]] = await Promise.all([
    once(devtools, 'Tracing.tracingComplete'),
    devtools.send('Tracing.end'),
  ]);
  const { data } = await devtools.send('IO.read', { handle, size: 1e7 });
  await browser.close();
  writeFileSync(join(folder, 'trace'), data, 'base64');

  const game = JSON.parse((await runCommand('capture', join(folder, 'trace'), '--json')).stdout);
  expect(game).toMatchObject({ format: 'chrome-trace', frames: 39 });
  expect(game.durationMs / (startsMs[39] - startsMs[0])).toBeCloseTo(1, 1);
});

test('a trace from Chromium gives its page’s frames and stall, and replays as a PC', async ({
  folder,
  launch,
}) => {
  const { trace, startsMs } = await record(folder);
  const [packed, bare] = [join(folder, 'Trace.json.gz'), join(folder, 'events.json')];
  writeFileSync(packed, gzipSync(trace));
  writeFileSync(bare, JSON.stringify(JSON.parse(trace.toString()).traceEvents));
  const json = async (...args: string[]) =>
    JSON.parse((await runCommand(...args, '--json')).stdout);

  const game = await json('capture', packed);
  // The last of the 40 frames has no end.
  expect(game).toMatchObject({ format: 'chrome-trace', frames: 39, replayable: true });
  expect(game.process).toMatch(/game\.html$/);
  expect(game.maxMs).toBeGreaterThanOrEqual(STALL_MS - 1);
  const longestMs = Math.max(...startsMs.slice(1).map((ms, frame) => ms - startsMs[frame]));
  expect(Math.abs(game.maxMs / longestMs - 1)).toBeLessThan(0.1);
  expect(await json('capture', bare, '--process', 'other.html')).toMatchObject({ frames: 59 });
  expect(await json('simulate', '--model', 'variable', '--machine', packed)).toMatchObject({
    frames: 39,
  });

  const { page, errors } = await launch({ args: [packed], screen: 'Compare' });
  const pages = page.getByLabel('Process or run');
  await expect(pages.locator('option:checked')).toContainText(/game\.html.*39 frames/);
  await pages.selectOption({ index: 1 });
  await expect(pages.locator('option:checked')).toContainText(/other\.html.*59 frames/);
  await page.getByRole('button', { name: 'Use as a PC' }).click();
  await expect(page.getByRole('rowheader', { name: 'other.html in Trace.json.gz' })).toBeVisible();
  expect(errors).toEqual([]);
});

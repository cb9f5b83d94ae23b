// `looplab replay` in a real Chromium.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { runCommand } from './check-games.ts';
import { boxesIn, boxPage } from './clip.ts';
import { test } from './fixtures.ts';

const BRIEFLY = ['--no-explore', '--seconds', '1'];

async function replay(folder: string, page: string, name: string, ...args: string[]) {
  const [game, out] = [join(folder, 'game.html'), join(folder, name)];
  writeFileSync(game, page);
  const run = await runCommand('replay', game, '--json', '--out', out, ...args);
  expect(run.status, run.stderr).toBe(0);
  expect(statSync(out).size).toBeLessThan(5e6);
  return { out, panes: JSON.parse(run.stdout).panes };
}

for (const [kind, name, ...flags] of [
  ['canvas', 'clip.webm'],
  ['webgl', 'clip.webm', ...BRIEFLY],
  ['dom', 'clip.gif', ...BRIEFLY],
] as const) {
  test(`a per-frame box in ${kind} is 2.4 times as far along at 144 Hz, in ${name}`, async ({
    folder,
  }) => {
    const { out } = await replay(folder, boxPage(kind), name, ...flags);
    const [[at60, at144]] = await boxesIn(out, [0.9]);
    expect(Math.abs(at60 - 108)).toBeLessThan(5);
    expect(at144 / at60).toBeCloseTo(2.4, 1);
  });
}

test('a capped pane holds each picture for as long as the game did', async ({ folder }) => {
  const flags = ['--no-explore', '--rate', '144', '--cap', '10', '--seconds', '1.5'];
  const { out, panes } = await replay(folder, boxPage('canvas'), 'clip.webm', ...flags);
  expect(panes).toMatchObject([
    { title: '144 Hz', fps: 144, gameSpeed: expect.closeTo(2.4, 1) },
    { title: '60 Hz, 10 FPS cap', fps: 10, gameSpeed: expect.closeTo(1 / 6, 1) },
  ]);
  const moments = await boxesIn(
    out,
    Array.from({ length: 12 }, (_, at) => 1 + at / 60),
  );
  const places = (pane: number) => new Set(moments.map((boxes) => Math.round(boxes[pane]))).size;
  expect(places(0)).toBe(12);
  expect(places(1)).toBeLessThanOrEqual(3);
});

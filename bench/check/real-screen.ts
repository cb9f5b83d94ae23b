// Sets the check's speeds beside those of the same games in real time, with nothing replaced, on
// the screen that this runs on.
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { printTable } from '../../src/cli/output.ts';
import { findGame } from '../../src/game/game.ts';
import { hostGame } from '../../src/game/host.ts';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import { GAMES_FOLDER, SPEED_TOLERANCE } from '../../tests/e2e/check-games.ts';
import { launchElectron } from '../../tests/engines/launch.ts';
import { EMPTY_WINDOW } from '../../tests/engines/pages.ts';
import { timedCheck } from '../built-cli.ts';
import { prepareApp } from '../electron.ts';

/** Each draws one ball, whose speed at 60 Hz in pixels a second follows from its source. */
const GAMES = { 'per-frame': Math.hypot(3, 2) * 60, 'fixed-step': Math.hypot(200, 130) };

/** Runs in the game's page. */
async function watchBall(): Promise<{ fps: number; speed: number }> {
  const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const seen: { x: number; y: number; atMs: number }[] = [];
  const { arc } = CanvasRenderingContext2D.prototype;
  await sleep(1000);
  CanvasRenderingContext2D.prototype.arc = function (x, y, ...rest) {
    seen.push({ x, y, atMs: performance.now() });
    arc.call(this, x, y, ...rest);
  };
  await sleep(5000);
  const seconds = (seen[seen.length - 1].atMs - seen[0].atMs) / 1000;
  const steps = seen.slice(1).map(({ x, y }, at) => Math.hypot(x - seen[at].x, y - seen[at].y));
  return { fps: steps.length / seconds, speed: steps.reduce((a, b) => a + b) / seconds };
}

prepareApp('build:package');
const rows: string[][] = [];
for (const [name, usualSpeed] of Object.entries(GAMES)) {
  const path = join(GAMES_FOLDER, `${name}.html`);
  const { result } = await timedCheck(ROOT, [path]);
  const [folder, host] = [temporaryFolder(), await hostGame(await findGame(path), true)];
  const { electron, page } = await launchElectron(EMPTY_WINDOW, folder);
  try {
    await page.goto(host.url);
    // tsx names the functions that it compiles, through a helper that the page lacks.
    const real = await page.evaluate<{ fps: number; speed: number }>(
      `((__name) => (${watchBall})())((f) => f)`,
    );
    const rate = result.rates.find(({ hz }) => Math.abs(real.fps / hz - 1) < SPEED_TOLERANCE);
    if (!rate?.speed) throw new Error(`The check has no speed for ${real.fps.toFixed(1)} Hz.`);
    const speed = real.speed / usualSpeed;
    if (Math.abs(speed / rate.speed - 1) > SPEED_TOLERANCE) process.exitCode = 1;
    rows.push([name, result.verdict, real.fps.toFixed(1), rate.speed.toFixed(3), speed.toFixed(3)]);
  } finally {
    await electron.close();
    host.close();
    removeFolder(folder);
  }
}
printTable(['Game', 'Verdict', 'Real FPS', 'Speed by the check', 'Real speed'], rows, 2);

// `looplab fix` as it is typed. Each patch is applied, and then run with none of LoopLab's hosting.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import { writeFiles } from '../write-files.ts';
import { runCommand } from './check-games.ts';
import { test } from './fixtures.ts';
import { openPlain } from './plain-browser.ts';

const BRIEFLY = ['--no-explore', '--seconds', '3'];

function gameOf(update: string) {
  return {
    'index.html': '<canvas width="900" height="400"></canvas>\n<script src="game.js"></script>\n',
    'game.js': `const pen = document.querySelector('canvas').getContext('2d');
const seen = { x: 0, y: 0, shots: 0 };
let wait = 0, fall = 0, last;
function frame(now) {
  const dt = (now - (last ?? now)) / 1000;
  last = now;
  ${update}
  pen.clearRect(0, 0, 900, 400);
  pen.fillRect(seen.x, seen.y, 20, 20);
  pen.fillText('Shots ' + seen.shots, 10, 380);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`,
  };
}

/** What the game has done after 10 s at each rate. */
async function seenAt(folder: string, rates: number[]) {
  const browser = await chromium.launch({ executablePath: findBrowser(undefined) });
  const look = async (hz: number) => {
    const { page, play } = await openPlain(browser, folder, hz);
    await play(10);
    return page.evaluate<Record<string, number>>('seen');
  };
  return Promise.all(rates.map(look)).finally(() => browser.close());
}

async function expectMended(folder: string, apply: () => Promise<void>) {
  const [wanted = {}, tooFast] = await seenAt(folder, [60, 144]);
  expect(tooFast).not.toEqual(wanted);
  await apply();
  for (const seen of await seenAt(folder, [30, 60, 144])) {
    for (const [name, value] of Object.entries(wanted)) {
      expect(Math.abs(seen[name] - value), name).toBeLessThanOrEqual(0.02 * value);
    }
  }
}

test("prints a diff that mends a gun's counter and a camera, and writes nothing", async ({
  folder,
}) => {
  const files = gameOf(`seen.x = seen.x * 0.99 + 800 * 0.01;
  if (wait > 0) wait--;
  if (wait === 0) { wait = 11; seen.shots++; }`);
  await expectMended(writeFiles(folder, files), async () => {
    const { status, stdout, stderr } = await runCommand('fix', folder);
    expect([status, stderr]).toEqual([0, expect.stringContaining('Proved, by lines')]);
    expect(readFileSync(join(folder, 'game.js'), 'utf8')).toBe(files['game.js']);
    execFileSync('git', ['apply'], { cwd: folder, input: stdout });
  });
});

for (const type of ['classic', 'module']) {
  test(`locks a game that draws in a ${type} worker`, async ({ folder }) => {
    writeFiles(folder, {
      'index.html': `<canvas width="900" height="400"></canvas>
<script>
const canvas = document.querySelector('canvas').transferControlToOffscreen();
new Worker('js/game.js', { type: '${type}' }).postMessage(canvas, [canvas]);
</script>`,
      'js/game.js': `onmessage = ({ data: canvas }) => {
  const pen = canvas.getContext('2d');
  let x = 0;
  requestAnimationFrame(function frame() {
    pen.clearRect(0, 0, 900, 400);
    pen.fillRect(x++, 100, 20, 20);
    requestAnimationFrame(frame);
  });
};`,
    });
    expect(await runCommand('fix', folder, '--write', '--way', 'lock')).toMatchObject({
      status: 0,
    });
    expect(await runCommand('check', folder)).toMatchObject({ status: 0 });
  });
}

test('declines the lines of a fall, and locks the frames instead', async ({ folder }) => {
  const files = gameOf('fall += 0.01;\n  seen.y += fall;\n  seen.x += 50 * dt;');
  await expectMended(writeFiles(folder, files), async () => {
    const { status, stdout } = await runCommand('fix', folder, '--write', '--json', ...BRIEFLY);
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({
      status: 0,
      way: 'lock',
      proved: true,
      rejected: [{ way: 'engine' }, { reason: expect.stringContaining('works together with') }],
    });
  });
});

test('writes no patch that changes the game at 60 Hz', async ({ folder }) => {
  const update = 'seen.x += 1.5;\n  seen.y += (document.scripts.length > 1 ? 90 : 20) * dt;';
  writeFiles(folder, gameOf(update));
  const args = ['--way', 'lock', '--write', ...BRIEFLY];
  const { status, stdout, stderr } = await runCommand('fix', folder, ...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('is not at 60 Hz what it was');
  expect(readdirSync(folder)).toEqual(['game.js', 'index.html']);
});

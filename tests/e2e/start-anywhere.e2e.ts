// Where a game starts and what it gets from outside, in the commands and in the app.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { ROOT } from '../../scripts/run.js';
import { writeFiles } from '../write-files.ts';
import { test } from './fixtures.ts';
import { showScreen } from './show-screen.ts';
import { button, HAS_PAINTED, openGameWindow } from './your-game.ts';

const ENGINE = `window.Tiny = { run(step) {
  const pen = document.querySelector('canvas').getContext('2d');
  let x = 0, last = 0;
  requestAnimationFrame(function frame(now) {
    x = step(x, now - last);
    last = now;
    pen.clearRect(0, 0, 300, 150);
    pen.fillRect(x, 10, 8, 8);
    requestAnimationFrame(frame);
  });
} }`;
const manifest = (name, more) => JSON.stringify({ name, version: '1.2.0', ...more });

function looplab(cwd, ...args) {
  const command = [join(ROOT, 'dist/cli/looplab.js'), ...args, '--json'];
  return new Promise((resolve, reject) =>
    execFile(process.execPath, command, { cwd }, (error, out) =>
      out ? resolve(JSON.parse(out)) : reject(error),
    ),
  );
}

async function loopbackServer() {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end('window.allowed = true');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { host: `127.0.0.1:${server.address().port}`, paths };
}

test('a boss is reached by page and storage, with its engine from a CDN', async ({ folder }) => {
  const [allowed, other] = [await loopbackServer(), await loopbackServer()];
  writeFiles(folder, {
    'node_modules/tiny/package.json': manifest('tiny'),
    'node_modules/tiny/dist/tiny.js': ENGINE,
    'node_modules/pace/package.json': manifest('pace', { module: 'src/index.js' }),
    'node_modules/pace/src/index.js': "export { pace } from './pace'",
    'node_modules/pace/src/pace.js': 'export const pace = 0.3',
    'level.json': '{ "boss": 3 }',
    'save.json': '{ "unlocked": 3 }',
    'dist/index.html': '',
    'dist/boss.html': `<canvas></canvas>
      <script src="https://cdn.jsdelivr.net/npm/tiny@1.2/dist/tiny.min.js" integrity="sha256-${'A'.repeat(43)}=" crossorigin></script>
      <script src="http://${allowed.host}/a.js"></script>
      <script src="http://${other.host}/b.js"></script>
      <script type="module">
        import { pace } from 'https://esm.sh/pace@1';
        const { boss } = await (await fetch('https://levels.example/1.json')).json();
        const isBoss = allowed && location.search + location.hash === '?level=3#go' && localStorage.unlocked == boss;
        if (isBoss) Tiny.run((x) => x + pace);
      </script>`,
    'looplab.json': `{ "format": "looplab-project", "version": 1, "game": "dist", // built
      "serve": { "https://levels.example/1.json": "level.json" },
      "scenarios": [{ "name": "boss", "page": "boss.html?level=3#go", "storage": "save.json" }], }`,
  });
  const checked = await looplab(folder, 'check', '--allow-host', allowed.host);
  expect(checked).toMatchObject({ verdict: 'dependent', blocked: [`http://${other.host}/b.js`] });
  expect(checked.notes.join()).toContain('Used the installed tiny 1.2.0');

  const flags = ['--storage', 'save.json', '--serve', 'https://levels.example/1.json=level.json'];
  const game = ['dist/boss.html?level=3#go', ...flags, '--allow-host', allowed.host];
  const [pc] = await looplab(folder, 'profile', ...game, '--machine', 'high-end');
  expect(pc.gameSpeed).toBeGreaterThan(2);
  expect(other.paths).toEqual([]);
});

test('a page with its own copy of a blocked script is judged', async ({ folder }) => {
  writeFiles(folder, {
    'spare.js': ENGINE,
    'index.html': `<canvas></canvas><script src="https://cdn.example/tiny.min.js"></script>
      <script>window.Tiny || document.write('<script src="spare.js"><\\/script>')</script>
      <script>Tiny.run((x, ms) => x + ms / 50)</script>`,
  });
  expect(await looplab(folder, 'check', '.')).toMatchObject({ verdict: 'independent' });
});

test('the app keeps a recording through a kill, and starts from what the game saved', async ({
  launch,
  folder,
}) => {
  const machine = { name: 'Netbook', processorScore: 300 };
  const path = join(folder, 'looplab.json');
  writeFiles(folder, {
    'tiny.js': ENGINE,
    'dist/index.html': `<canvas></canvas><script src="https://cdn.example/tiny.js"></script><script>
      onkeydown = () => localStorage.level++;
      Tiny.run((x) => x + 1);
    </script>`,
    'looplab.json': `// Ours\n${JSON.stringify({
      ...{ format: 'looplab-project', version: 1, game: 'dist?debug', ownMachines: [machine] },
      scenarios: [{ name: 'play', storage: { level: 2 } }],
    })}`,
  });
  const profile = join(folder, 'profile');
  const app = await launch({ userDataDir: profile, args: [path] });
  await expect(app.page.getByText('looplab.json is saved.')).toBeVisible();
  await app.page.getByText('CDNs and servers').click();
  await app.page.getByLabel('Outside address').fill('https://cdn.example/tiny.js');
  await app.stubOpenDialog(join(folder, 'tiny.js'));
  await button(app.page, 'Use a file').click();
  await expect(app.page.getByText('tiny.js answers')).toBeVisible();
  const game = await openGameWindow(app, 'Record');
  await expect.poll(() => game.evaluate(HAS_PAINTED)).toBe(1);
  await game.keyboard.press('Space');
  await expect
    .poll(() => readFile(join(profile, 'kept/play.json'), 'utf8').catch(String))
    .toMatch(/keyup/);
  app.electron.process().kill('SIGKILL');
  await once(app.electron.process(), 'exit');

  const again = await launch({ userDataDir: profile });
  const { page } = again;
  await showScreen(page, 'Your game');
  await expect(page.getByText('Recorded 2 events')).toBeVisible();
  await button(page, 'Start from there').click();
  const later = await openGameWindow(again, 'Record');
  await expect.poll(() => later.evaluate('location.search + localStorage.level')).toBe('?debug3');
  await button(page, 'Stop').click();
  await button(page, 'Save project').click();
  await expect(page.getByText('looplab.json is saved.')).toBeVisible();
  const text = await readFile(path, 'utf8');
  expect(text).toMatch(/^\/\/ Ours/);
  expect(parse(text)).toMatchObject({
    serve: { 'https://cdn.example/tiny.js': 'tiny.js' },
    ownMachines: [machine],
    scenarios: [{ storage: { level: 2 }, recorded: {} }, { storage: { level: '3' } }],
  });
});

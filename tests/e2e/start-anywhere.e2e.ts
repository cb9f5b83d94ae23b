// Where a game starts and what it gets from outside, in the commands.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../scripts/run.js';
import { writeFiles } from '../write-files.ts';
import { test } from './fixtures.ts';
import { ENGINE } from './tiny-engine.ts';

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

import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { linkFolder } from '../../tests/links.ts';
import { scratchFolder } from '../../tests/scratch.ts';
import { writeFiles } from '../../tests/write-files.ts';
import { findGame } from './game.ts';
import { hostGame } from './host.ts';

async function serve(files, target = '.', root?) {
  const parent = writeFiles(realpathSync(scratchFolder()), files);
  const host = await hostGame(
    await findGame(join(parent, target), root && join(parent, root)),
    false,
  );
  onTestFinished(host.close);
  const get = (path, headers = {}) => fetch(new URL(path, host.url), { headers });
  return { parent, host, get, path: new URL(host.url).pathname };
}

test('serves packed files with their encoding and the type of what is inside', async () => {
  const { get } = await serve({
    'index.html': '',
    'game.wasm.br': brotliCompressSync('code'),
    'game.js.gz': gzipSync('script'),
  });
  const [wasm, script] = [await get('game.wasm.br'), await get('game.js.gz')];
  expect([wasm.headers.get('content-type'), await wasm.text()]).toEqual([
    'application/wasm',
    'code',
  ]);
  expect([script.headers.get('content-type'), await script.text()]).toEqual([
    'text/javascript',
    'script',
  ]);
});

test.each([
  ['pako.inflate(bytes)', 'empty', null],
  ['pako.inflate(bytes)', 'script', 'gzip'],
  ['createUnityInstance(); gunzip()', 'empty', 'gzip'],
])('a game with %s that asks as %s gets the encoding %s', async (code, destination, encoding) => {
  const { get } = await serve({ 'index.html': '', 'a.js': code, 'b.js.gz': gzipSync('') });
  const { headers } = await get('b.js.gz', { 'Sec-Fetch-Dest': destination });
  expect(headers.get('content-encoding')).toBe(encoding);
});

test.each([
  ['game.js', 'new SharedArrayBuffer(8)', 'same-origin'],
  [
    'Build/game.js.br',
    brotliCompressSync('new WebAssembly.Memory({a:1,shared:!0})'),
    'same-origin',
  ],
  ['game.js', 'new WebAssembly.Memory({ initial: 1 })', null],
  ['node_modules/tool.js', 'new SharedArrayBuffer(8)', null],
])('isolates only a game that shares memory: %s %#', async (name, code, policy) => {
  const { get } = await serve({ 'index.html': '', [name]: code });
  expect((await get('')).headers.get('cross-origin-opener-policy')).toBe(policy);
});

test('serves a range of a file', async () => {
  const { get } = await serve({ 'index.html': '0123456789' });
  const part = await get('', { Range: 'bytes=7-' });
  expect([part.headers.get('content-range'), await part.text()]).toEqual(['bytes 7-9/10', '789']);
  expect(await (await get('', { Range: 'bytes=-2' })).text()).toBe('89');
  expect((await get('', { Range: 'bytes=50-' })).status).toBe(200);
});

test.each([
  ['<script src="/my-game/assets/main.js"></script>', '', '/my-game/'],
  ['<script src=/games/v2/assets/main.js></script>', '', '/games/v2/'],
  ['<base href="/my-game/">', '', '/my-game/'],
  ['<script src="assets/main.js"></script>', 'import("/my-game/assets/main.js")', '/my-game/'],
  ['<script src="/assets/main.js"></script>', '', '/'],
  ['<script src="/lost/other.js"></script>', '', '/'],
])('finds the base path of %s %s', async (html, code, base) => {
  const { get, path } = await serve({ 'index.html': html, 'assets/main.js': code });
  expect(path).toBe(base);
  expect((await get(`${base}assets/main.js`)).status).toBe(200);
});

test('names the root that a page needs, and does not serve from it', async () => {
  const files = { 'a/b/index.html': '', 'a/near.js': '', 'lib/far.js': '', 'favicon.ico': '' };
  const { parent, host, get } = await serve(files, 'a/b');
  await Promise.all([get('nowhere.js'), get('favicon.ico')]);
  expect(host.neededRoot()).toBeUndefined();
  expect((await get('../near.js')).status).toBe(404);
  expect(host.neededRoot()).toBe(join(parent, 'a'));
  await get('../../lib/far.js');
  expect(host.neededRoot()).toBe(parent);
});

test('never offers the home folder', async () => {
  const { parent, host, get } = await serve({ 'game/index.html': '', 'notes.txt': '' }, 'game');
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, parent);
  onTestFinished(() => void vi.unstubAllEnvs());
  await get('../notes.txt');
  expect(host.neededRoot()).toBeUndefined();
});

test('finds a file whose accent is spelt the other way', async () => {
  const { get } = await serve({ 'index.html': '', 'caf\u0065\u0301.txt': 'menu' });
  expect(await (await get('caf\u00e9.txt')).text()).toBe('menu');
});

test.each([
  ['.', '/'],
  ['index.html', '/'],
  ['level.html', '/level.html'],
  ['old-index.html', '/old-index.html'],
])('opens %s at %s', async (target, address) => {
  const files = { 'index.html': '', 'level.html': '', 'old-index.html': '' };
  expect((await serve(files, target)).path).toBe(address);
});

test.each([
  ['.env', 404],
  ['.env.local', 404],
  ['.git/config', 404],
  ['server/.npmrc', 404],
  ['node_modules/.package-lock.json', 404],
  ['node_modules/three/.env', 404],
  ['node_modules/.pnpm/three/.git/config', 404],
  ['node_modules/.vite/deps/three.js', 200],
  ['node_modules/.pnpm/three@1/node_modules/three/index.js', 200],
])('answers %s with %i', async (name, status) => {
  const { get } = await serve({ 'index.html': '', [name]: 'text' });
  expect((await get(name)).status).toBe(status);
  expect((await get(name.replaceAll('.', '%2e').replaceAll('/', '%2f'))).status).toBe(status);
});

test('serves no dotfile through a link', async () => {
  const { parent, get } = await serve({ 'index.html': '', '.git/config': '' });
  linkFolder(join(parent, '.git'), join(parent, 'history'));
  expect((await get('history/config')).status).toBe(404);
});

test('serves a page that was built into a hidden folder, and no other such folder', async () => {
  const files = { '.output/web/index.html': '', '.output/a.js': '', '.git/config': '', '.env': '' };
  const { get } = await serve(files, '.output/web', '.');
  const answers = await Promise.all(
    ['', '../a.js', '/.git/config', '/.env'].map((one) => get(one)),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 404]);
});

test.each([
  ['<p>π</p>', 'text/html; charset=utf-8'],
  ['<meta charset=shift_jis>', 'text/html'],
  ['<meta http-equiv="Content-Type" content="text/html; charset=gbk">', 'text/html'],
  [Buffer.from('caf\xe9', 'latin1'), 'text/html'],
])('names UTF-8 for a page that is in no other encoding: %#', async (html, type) => {
  const { get } = await serve({ 'index.html': html });
  expect((await get('')).headers.get('content-type')).toBe(type);
});

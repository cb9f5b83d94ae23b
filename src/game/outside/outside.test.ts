import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/scratch.ts';
import { writeFiles } from '../../../tests/write-files.ts';
import { libraryName } from '../fallbacks.ts';
import { Outside } from './outside.ts';

const manifest = (name, version, more = {}) => JSON.stringify({ name, version, ...more });
const FILES = {
  'node_modules/three/package.json': manifest('three', '0.128.0', {
    main: 'build/three.js',
    exports: { '.': { import: './build/three.module.js' }, './addons/*': './examples/jsm/*' },
  }),
  'node_modules/three/build/three.js': 'classic',
  'node_modules/three/build/three.module.js': 'export const a = 1',
  'node_modules/three/examples/jsm/orbit.js': "import 'three'; import './b.js'; import('@a/b')",
  'node_modules/three/.env': 'SECRET',
  'node_modules/@a/b/package.json': manifest('@a/b', '2.1.0', { unpkg: 'u.js', jsdelivr: 'j.js' }),
  'node_modules/@a/b/u.js': 'for unpkg',
  'node_modules/@a/b/j.js': 'for jsDelivr',
  'node_modules/@a/b/index.js': 'module.exports = { answer: 42 }',
  'lib/engine.js': 'local',
  'lib/.env': 'SECRET',
  'secret.js': 'SECRET',
};

function outsideWith(rules = () => ({}), allowNetwork = false) {
  const folder = realpathSync(writeFiles(scratchFolder(), FILES));
  const outside = new Outside({ packages: { folders: [folder] }, ...rules(folder) }, allowNetwork);
  const get = async (url) => {
    const standIn = outside.standInFor(url);
    return standIn?.redirect ? get(standIn.redirect) : standIn?.read().then(String, () => 404);
  };
  return { outside, get };
}

test.each([
  ['https://unpkg.com/three@0.128.0/build/three.js', 'classic'],
  ['https://unpkg.com/three', 'classic'],
  ['https://unpkg.com/three@latest/build/three.js?v=1', 'classic'],
  ['https://unpkg.com/@a/b@%5E2.0.0', 'for unpkg'],
  ['http://cdn.jsdelivr.net/npm/@a/b@2', 'for jsDelivr'],
  ['https://cdn.jsdelivr.net/npm/three@0.128/build/three.min.js', 'classic'],
  ['https://cdnjs.cloudflare.com/ajax/libs/three.js/r128/three.min.js', 'classic'],
  ['https://esm.sh/three@0.128.0', 'export const a = 1'],
  ['https://cdn.jsdelivr.net/npm/three/+esm', 'export const a = 1'],
  [
    'https://esm.sh/three/addons/orbit.js',
    "import 'https://esm.sh/three'; import './b.js'; import('https://esm.sh/@a/b')",
  ],
  ['https://unpkg.com/three/.env', undefined],
  ['https://unpkg.com/three/..%2f..%2fsecret.js', undefined],
  ['https://unpkg.com.example/three', undefined],
])('%s is answered with %s', async (url, text) => {
  const { outside, get } = outsideWith();
  expect([await get(url), outside.isBlocked(url)]).toEqual([text, text === undefined]);
});

test('a package that is no module exports what require would give', async () => {
  const text = await outsideWith().get('https://esm.sh/@a/b');
  const imported = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  expect(imported.default).toEqual({ answer: 42 });
});

test('says what it used, and how to install what is lacking or of another version', async () => {
  const { outside, get } = outsideWith();
  await get('https://unpkg.com/@a/b');
  expect(await get('https://unpkg.com/three@0.160.0/build/three.js')).toBeUndefined();
  await get('https://cdnjs.cloudflare.com/ajax/libs/p5.js/0.6.0/p5.min.js');
  await get('https://unpkg.com/a;echo@1/b.js');
  expect(outside.notes).toEqual([
    expect.stringMatching(/: npm install --save-dev --save-exact p5@0\.6\.0$/),
    expect.stringMatching(/but 0\.128\.0 is installed.* three@0\.160\.0$/),
    expect.stringContaining('Used the installed @a/b 2.1.0'),
  ]);
});

test("a stranger's project gets no package through a link that leads out of it", async () => {
  const { get } = outsideWith((folder) => {
    const project = writeFiles(join(folder, 'project'), { 'node_modules/a': '' });
    symlinkSync(
      join(folder, 'node_modules/three'),
      join(project, 'node_modules/three'),
      'junction',
    );
    return { packages: { folders: [project], within: project } };
  });
  expect(await get('https://unpkg.com/three')).toBeUndefined();
});

test.each([
  ['http://cdn.example/e.js?v=2', 'local'],
  ['https://unpkg.com/three', 'local'],
  ['https://cdn.example/all/engine.js', 'local'],
  ['https://cdn.example/all/.env', 404],
  ['https://cdn.example/all/..%2fsecret.js', 404],
  ['https://cdn.example/e.json', undefined],
])('served files and folders answer %s with %s', async (url, text) => {
  const { get } = outsideWith((folder) => ({
    serve: {
      'https://cdn.example/e.js': join(folder, 'lib/engine.js'),
      'https://unpkg.com/three': join(folder, 'lib/engine.js'),
      '//cdn.example/all/': join(folder, 'lib'),
    },
  }));
  expect(await get(url)).toBe(text);
});

test('an allowed host is reached itself, and no other', async () => {
  const { outside, get } = outsideWith(() => ({ allowHosts: ['unpkg.com', 'a.example:8080'] }));
  expect(await get('https://unpkg.com/three')).toBeUndefined();
  const urls = [
    'https://unpkg.com/x',
    'ws://a.example:8080',
    'http://a.example',
    'http://b.unpkg.com',
  ];
  expect(urls.map((url) => outside.isBlocked(url))).toEqual([false, false, true, true]);
});

test.each(['https://a/1.2/Tiny-Engine.min.js?v=1', 'lib/tiny_engine-1.2.0.js', 'TinyEngine'])(
  '%s is one library',
  (name) => expect(libraryName(name)).toBe('tinyengine'),
);

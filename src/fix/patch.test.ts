import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkScript } from '../../tests/support/check.ts';
import { replacementsIn } from '../check/ci/sarif-fix.ts';
import { findGame } from '../game/game.ts';
import { hostGame } from '../game/host.ts';
import { diffFor, reversed } from './patch.ts';
import { isBuildOutput, projectFolderOf } from './project-folder.ts';
import { withRebuilt } from './rebuild.ts';
import { WAYS } from './ways/index.ts';
import { refuseStaleBuild } from './ways/own-code.ts';
import { Workspace } from './workspace.ts';
import { writeChanges } from './write.ts';

const PAGE = '<!doctype html>\n<title>Game</title>\n<body>\n\t<script src="game.js"></script>\n';
const NO_LINES = { lines: [], findings: [], coverage: {} };

function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'looplab-fix-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function faultyGame(files, { served = '.', result = NO_LINES } = {}) {
  const game = await findGame(join(folderWith(files), served));
  const host = await hostGame(game, true);
  onTestFinished(host.close);
  const workspace = new Workspace(game, host.url, await projectFolderOf(game, undefined));
  return { workspace, result, pages: ['/'], scripts: ['/', '/game.js'], workers: [] };
}

async function patchOf(way, files, options) {
  const game = await faultyGame(files, options);
  const { folder } = game.workspace;
  const draft = await WAYS[way].draft(game);
  const read = (name) => readFileSync(join(folder, name), 'latin1');
  const write = () => writeChanges(draft.changes, folder);
  return { ...game, folder, draft, read, write, diff: diffFor(draft, folder, folder) };
}

describe.each([
  ['plain', Buffer.from(PAGE)],
  ['with Windows line ends', Buffer.from(PAGE.replaceAll('\n', '\r\n'))],
  ['with a byte order mark', Buffer.from(`\uFEFF${PAGE}`)],
  ['in Latin-1', Buffer.from(PAGE.replace('Game', 'Café'), 'latin1')],
  ['with no last line end', Buffer.from(PAGE.trimEnd())],
])('a page %s', (_name, page) => {
  const files = { 'index.html': page, 'game.js': '' };
  const before = page.toString('latin1');
  const end = before.includes('\r') ? '\r\n' : '\n';
  const after = before.replace('\t', `\t<script src="lock-frames.js"></script>${end}\t`);

  test('gains one line, the same by git as by writing, and the same as was run', async () => {
    const [byGit, written] = [await patchOf('lock', files), await patchOf('lock', files)];
    execFileSync('git', ['apply'], { cwd: byGit.folder, input: byGit.diff.bytes, stdio: 'pipe' });
    await written.write();
    for (const { read, draft } of [byGit, written]) {
      expect(read('index.html')).toBe(after);
      expect(draft.overlay.get('/').toString('latin1')).toBe(after);
      expect(read('lock-frames.js')).toBe(draft.overlay.get('/lock-frames.js').toString('latin1'));
    }
  });

  test("is patched alike by SARIF's replacements", async () => {
    const { diff } = await patchOf('lock', files);
    const [edited, added] = replacementsIn(diff.bytes.toString('latin1'));
    const [{ deletedRegion: region, insertedContent }] = edited.replacements;
    const offsetOf = (line, column) =>
      before.split(/(?<=\n)/, line - 1).join('').length + column - 1;
    const [start, stop] = [
      offsetOf(region.startLine, 1),
      offsetOf(region.endLine, region.endColumn),
    ];
    expect(before.slice(0, start) + insertedContent.text + before.slice(stop)).toBe(after);
    expect([edited.file, added.file]).toEqual(['index.html', 'lock-frames.js']);
  });
});

test.each(['mön.html', 'my game.html', '月.html'])('git takes the diff of %s', async (name) => {
  const game = await faultyGame({ 'index.html': '', [name]: PAGE });
  const { folder } = game.workspace;
  const draft = await WAYS.lock.draft({ ...game, pages: [`/${encodeURI(name)}`] });
  execFileSync('git', ['apply'], { cwd: folder, input: diffFor(draft, folder, folder).bytes });
  expect(readFileSync(join(folder, name), 'utf8')).toContain('lock-frames.js');
});

test('a page that is served at two addresses gets the lock once', async () => {
  const game = await faultyGame({ 'index.html': PAGE });
  const { changes } = await WAYS.lock.draft({ ...game, pages: ['/', '/index.html'] });
  expect(String(changes[0].after).match(/lock-frames/g)).toHaveLength(1);
});

test.each([
  [false, "'use strict';\ndraw();\n", "'use strict';\nimportScripts('lock-frames.js');\ndraw();\n"],
  [true, "import './draw.js';\n", "import './lock-frames.js';\nimport './draw.js';\n"],
])('a worker that draws loads the lock first (module: %s)', async (isModule, before, after) => {
  const game = await faultyGame({ 'index.html': PAGE, 'js/worker.js': before });
  const workers = [{ path: '/js/worker.js', isModule }];
  const { changes, overlay } = await WAYS.lock.draft({ ...game, workers });
  const inJs = changes.filter(({ path }) => dirname(path).endsWith('js'));
  expect(inJs.map((change) => String(change.after))).toEqual([
    after,
    String(overlay.get('/js/lock-frames.js')),
  ]);
});

describe('writing', () => {
  const FILES = { 'index.html': PAGE, 'game.js': '' };

  test('keeps the mode of a file, and can be undone', async () => {
    const { folder, draft, read, write } = await patchOf('lock', FILES);
    chmodSync(join(folder, 'index.html'), 0o640);
    const { mode } = statSync(join(folder, 'index.html'));
    await write();
    expect(statSync(join(folder, 'index.html')).mode).toBe(mode);
    await writeChanges(reversed(draft.changes), folder);
    expect([readdirSync(folder), read('index.html')]).toEqual([['game.js', 'index.html'], PAGE]);
  });

  test.each(['index.html', 'lock-frames.js'])(
    'changes nothing once %s has changed',
    async (name) => {
      const { folder, read, write } = await patchOf('lock', FILES);
      writeFileSync(join(folder, name), 'Mine');
      await expect(write()).rejects.toThrow(`${name}: it has changed since it was read`);
      expect(readdirSync(folder).map(read).join('')).not.toContain('lock');
    },
  );

  test('follows no link out of the project', async () => {
    const [folder, outside] = [folderWith({}), folderWith({})];
    symlinkSync(outside, join(folder, 'public'), 'junction');
    const change = { path: join(folder, 'public/new.js'), after: Buffer.from('') };
    await expect(writeChanges([change], folder)).rejects.toThrow('lies outside');
    expect(readdirSync(outside)).toEqual([]);
  });
});

test.each([
  ["default-src 'self'", true],
  ["img-src 'none'", true],
  ["default-src 'self'; script-src 'nonce-abc'", false],
  ["script-src 'self' 'strict-dynamic' 'nonce-abc'", false],
  ["script-src 'unsafe-inline'", false],
])('a page with the policy %s can load the lock: %s', async (policy, isAllowed) => {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const patch = patchOf('lock', { 'index.html': meta + PAGE });
  if (isAllowed) expect((await patch).diff.files).toContain('lock-frames.js');
  else await expect(patch).rejects.toThrow('content security policy');
});

describe('a build', () => {
  const PROJECT = {
    'package.json': '{ "devDependencies": { "vite": "*" } }',
    'index.html': PAGE.replace('game.js', '/src/main.ts'),
    'dist/index.html': PAGE,
    'node_modules/engine/index.js': 'Engine',
    'build.cjs': `const fs = require('fs');
      fs.rmSync('node_modules', { recursive: true });
      fs.cpSync('public', 'dist', { recursive: true });
      fs.copyFileSync('index.html', 'dist/index.html');`,
  };
  const rebuilt = ({ workspace, draft }, command, use) =>
    withRebuilt(workspace, draft.changes, command, { onProgress() {} }, use);

  test('is patched in its sources', async () => {
    const { diff, draft } = await patchOf('lock', PROJECT, { served: 'dist' });
    expect(diff.files).toEqual(['index.html', 'public/lock-frames.js']);
    expect([draft.needsBuild, ...draft.overlay.keys()]).toEqual([true, '/', '/lock-frames.js']);
  });

  test('gets no second lock before it is made again', async () => {
    const source = `<script src="/lock-frames.js"></script>${PROJECT['index.html']}`;
    const patch = patchOf('lock', { ...PROJECT, 'index.html': source }, { served: 'dist' });
    await expect(patch).rejects.toThrow('Build the game again');
  });

  test('gets no patch once it is older than its sources', async () => {
    const map = {
      version: 3,
      sources: ['../src/main.ts'],
      sourcesContent: ['go();'],
      mappings: '',
    };
    const built = { 'dist/game.js': 'go()', 'dist/game.js.map': JSON.stringify(map) };
    const gameWith = async (source) => {
      const files = { ...PROJECT, ...built, 'src/main.ts': source };
      const game = await faultyGame(files, { served: 'dist' });
      utimesSync(join(game.workspace.folder, 'dist/game.js'), 0, 0);
      return game;
    };
    await expect(refuseStaleBuild(await gameWith('go();'))).resolves.toBeUndefined();
    await expect(refuseStaleBuild(await gameWith('stop();'))).rejects.toThrow('has changed since');
  });

  test("is made again in a copy, which leaves the user's files alone", async () => {
    const patch = await patchOf('lock', PROJECT, { served: 'dist' });
    const copy = await rebuilt(patch, 'node build.cjs', async ({ folder }) => {
      expect(readdirSync(folder)).toEqual(['index.html', 'lock-frames.js']);
      return folder;
    });
    expect(existsSync(copy)).toBe(false);
    for (const [name, text] of Object.entries(PROJECT)) expect(patch.read(name)).toBe(text);
  });

  test.each([
    ['node -e "console.error(2304); process.exit(1)"', /failed:\s+2304/],
    ['node -e 0', /did not write dist.index\.html/],
  ])('proves nothing by %s', async (command, reason) => {
    const patch = await patchOf('lock', PROJECT, { served: 'dist' });
    await expect(rebuilt(patch, command, async () => 'ran')).rejects.toThrow(reason);
  });
});

test.each([
  ['new Phaser.Game(config);', 'drivePhaser(new Phaser.Game(config));'],
  [
    'var game = new Phaser.Game(config);',
    'var game = new Phaser.Game(config);\ndrivePhaser(game);',
  ],
  [
    'function start() {\n  return new Phaser.Game(config);\n}',
    'function start() {\n  const game = new Phaser.Game(config);\n  drivePhaser(game);\n  return game;\n}',
  ],
])('the engine way drives %s', async (before, after) => {
  const { write, read } = await patchOf('engine', { 'index.html': PAGE, 'game.js': before });
  await write();
  expect(read('game.js')).toBe(after);
  expect(read('index.html')).toContain('<script src="drive-phaser.js">');
});

test('the engine way declines a game that an exported arrow function makes', async () => {
  const source = 'let game;\nexport const start = () => (game = new Phaser.Game(config));';
  const page = PAGE.replace('src=', 'type="module" src=');
  await expect(patchOf('engine', { 'index.html': page, 'game.js': source })).rejects.toThrow(
    'inside a longer expression',
  );
});

test("takes a build's folder for output, and no game's own name", () => {
  const names = ['dist', 'out', 'web-build', 'dist-web', 'lights-out', 'build-a-tower'];
  expect(names.filter((name) => isBuildOutput(`${name}/index.html`))).toEqual(names.slice(0, 4));
});

describe('the lines way', () => {
  const linesPatch = async (body, page = PAGE) => {
    const source = `let x = 0, v = 0, last = 0\nfunction frame(_, now) {\n${body}\n}`;
    const result = await checkScript(source, { wantsRemainder: false });
    return patchOf('lines', { 'index.html': page, 'game.js': source }, { result });
  };

  test("uses the game's own delta, in its own unit", async () => {
    const { draft } = await linesPatch('const dt = now - last; last = now\nx += 2.5\ndot(x)');
    expect([...draft.rewrites.values()]).toEqual([
      { fix: 'x += 2.5 * dt * 0.06', isRewrite: true },
    ]);
  });

  test('follows a delta into the function that it is passed to', async () => {
    const { draft } = await linesPatch(
      'const delta = (now - last) / 1000; last = now; move(delta) }\nfunction move(dt) { x += 2.5\ndot(x)',
    );
    expect([...draft.rewrites.values()]).toMatchObject([{ fix: 'x += 2.5 * dt * 60' }]);
  });

  test('brings a clock where there is no delta', async () => {
    const { diff } = await linesPatch('x += 2.5\ndot(x)');
    expect(diff.text).toMatch(/^\+const frameClock = .*^\+x \+= 2\.5 \* frameClock\.frames$/ms);
  });

  test('declines a speed and a place that are each stepped once a frame', async () => {
    await expect(linesPatch('v += 0.02\nx += v\ndot(x)')).rejects.toThrow('works together with');
  });

  test('declines a script whose hash the page holds', async () => {
    const page = PAGE.replace('src=', 'integrity="sha256-abc" src=');
    await expect(linesPatch('x += 2.5\ndot(x)', page)).rejects.toThrow('holds a hash');
  });
});

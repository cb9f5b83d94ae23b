// `savePower` in an Electron app of someone else's, installed from the packed tarball.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Frame, type Page, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.js';
import { type Launched, launchElectron } from '../engines/launch.ts';
import { recipe } from '../engines/recipes.ts';
import { writeSupplies } from '../power-supply.ts';
import { removeFolder, temporaryFolder } from './app.ts';

/** A screen that is faster counts as this. */
const FULL_FPS = 60;

let folder: string;
let game: Launched;

test.beforeAll(() => {
  folder = temporaryFolder();
  cpSync(join(ROOT, 'tests/engines/electron-app'), folder, { recursive: true });
  writeFileSync(join(folder, 'manual.mjs'), recipe('In Electron', 'power.md'));
  writeFileSync(join(folder, 'package.json'), '{}');
  const npm = (args: string) => execSync(`npm ${args} --silent`, { cwd: folder, encoding: 'utf8' });
  const tarball = npm(`pack --ignore-scripts "${ROOT}"`).trim();
  npm(`install --no-audit --prefer-offline ./${tarball}`);
});
test.afterEach(async () => {
  await game.electron.close();
  expect(game.errors).toEqual([]);
});
test.afterAll(() => removeFolder(folder));

function plug(isIn: boolean) {
  writeSupplies(join(folder, 'supply'), {
    AC: { type: 'Mains', online: Number(isIn) },
    BAT0: { type: 'Battery', status: isIn ? 'Charging' : 'Discharging', capacity: 80 },
  });
}

async function start(main: string, { isPluggedIn }: { isPluggedIn: boolean }) {
  plug(isPluggedIn);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'game', main }));
  game = await launchElectron(folder, folder, { LOOPLAB_POWER_SUPPLY: join(folder, 'supply') });
  await game.page.waitForURL(/index\.html$/);
}

const inMain = <Result>(code: string) => game.electron.evaluate<Result>(code);

function expectFps(fps: number, where: Page | Frame = game.page, request = '') {
  const measure = async () =>
    Math.min(await where.evaluate<number>(`measureFps(${request})`), FULL_FPS);
  return expect.poll(measure, { intervals: [0] }).toBe(fps);
}

async function openWindow(args: string) {
  const opened = game.electron.waitForEvent('window');
  await inMain(`globalThis.other = open(${args}); 0`);
  const page = await opened;
  await page.waitForURL(/index\.html$/);
  return page;
}

/** Gives the page its own copy of the library, as the global `looplab`. */
async function importLibrary() {
  const { outputFiles } = buildSync({
    stdin: { contents: `export * from 'looplab'`, resolveDir: folder },
    bundle: true,
    globalName: 'globalThis.looplab',
    write: false,
  });
  await game.page.evaluate(`${outputFiles[0]?.text}; 0`);
}

test("the manual's app goes from 60 to 30 FPS and back with the plug @smoke", async () => {
  await start('manual.mjs', { isPluggedIn: true });
  await expectFps(60);
  const lines: string[] = [];
  game.electron.on('console', (line) => lines.push(line.text()));
  plug(false);
  await expectFps(30);
  plug(true);
  await expectFps(60);
  expect(lines).toEqual(['On battery: 30 FPS', 'On mains power: Infinity FPS']);
});

test('the cap outlives a reload, reaches iframes, and can be changed and undone', async () => {
  await start('main.cjs', { isPluggedIn: false });
  const { page } = game;
  await expectFps(30);
  expect(await page.evaluate('[ownPreload, typeof require]')).toEqual(['ran', 'undefined']);
  await page.reload();
  await expectFps(30, page, 'earliestFrame');

  const attached = page.waitForEvent('framenavigated');
  await page.evaluate(`document.body.innerHTML = '<iframe src="index.html?inner"></iframe>'`);
  const frame = await attached;
  await frame.waitForLoadState();
  await expectFps(30, frame, 'requestAnimationFrame');

  await inMain(`saver.use('battery-saver')`);
  expect(await inMain('saver.decision')).toMatchObject({ maxFps: 20, cause: 'battery' });
  await expectFps(20);

  await inMain('saver.stop(); saver.stop()');
  await expectFps(60);
  await expectFps(60, frame, 'requestAnimationFrame');
  await page.reload();
  expect(await page.evaluate('String(requestAnimationFrame)')).toContain('native code');
  expect(await inMain('window.webContents.session.getPreloadScripts()')).toEqual([]);
});

test('a decision made while the page has crashed holds once it is back', async () => {
  await start('main.cjs', { isPluggedIn: true });
  await expectFps(60);
  await inMain('window.webContents.forcefullyCrashRenderer()');
  await expect.poll(() => inMain('window.webContents.isCrashed()')).toBe(true);
  plug(false);
  await expect.poll(() => inMain('saver.decision.maxFps')).toBe(30);
  await inMain(`window.loadFile('index.html')`);
  await expect.poll(() => inMain(`window.webContents.executeJavaScript('measureFps()')`)).toBe(30);
});

test("the policy never raises the game's own lower cap", async () => {
  await start('main.cjs', { isPluggedIn: false });
  await importLibrary();
  await game.page.evaluate('globalThis.cap = looplab.capFrames(20); 0');
  await expectFps(20);
  await inMain(`saver.use('performance')`);
  await expectFps(20);
  await inMain('saver.use({ batteryFps: 10 })');
  await expectFps(10);
  await inMain('saver.stop()');
  await expectFps(20);
  await game.page.evaluate('cap.stop()');
  await expectFps(60);
});

test('a page reads its cap and the reason, and hears of each change', async () => {
  await start('main.cjs', { isPluggedIn: false });
  const { page } = game;
  await expectFps(30);
  await page.reload();
  const onBattery = { maxFps: 30, cause: 'battery', reason: 'On battery' };
  expect(await page.evaluate('capAtStart')).toEqual(onBattery);

  await importLibrary();
  await page.evaluate('heard = []; looplab.watchCap((cap) => heard.push(cap)); 0');
  await page.evaluate('looplab.capFrames(10).stop()');
  plug(true);
  await expect.poll(() => page.evaluate('looplab.currentCap().cause')).toBe('mains');
  await inMain('saver.stop()');
  await expect
    .poll(() => page.evaluate('heard'))
    .toEqual([
      onBattery,
      { maxFps: 10, cause: 'game', reason: 'Set by the game' },
      onBattery,
      { maxFps: Infinity, cause: 'mains', reason: 'On mains power' },
      { maxFps: Infinity, cause: 'none', reason: 'No cap' },
    ]);
});

test('a locked game keeps its steps under the cap, even one that waits on promises', async () => {
  await start('main.cjs', { isPluggedIn: false });
  await expectFps(30);
  const script = readFileSync(join(folder, 'node_modules/looplab/dist/lock-frames.js'), 'utf8');
  await game.page.evaluate(script);
  await expectFps(30, game.page, 'earliestFrame');
  await expectFps(60, game.page, 'requestAnimationFrame');
});

test('each window has its own policy or none, and a closed one leaves nothing behind', async () => {
  await start('main.cjs', { isPluggedIn: false });
  const listeners = () =>
    game.electron.evaluate(({ powerMonitor }) => powerMonitor.listenerCount('resume'));
  const before = await listeners();
  await expectFps(60, await openWindow(''));
  await inMain('other.window.destroy()');

  const unsandboxed = '{ sandbox: false, contextIsolation: false }';
  const page = await openWindow(`{ batteryFps: 15 }, ${unsandboxed}`);
  await expectFps(15, page);
  await inMain('savePower(other.window, { batteryFps: 20 }); 0');
  await expectFps(20, page);
  await inMain('other.window.destroy()');
  await expect.poll(listeners).toBe(before);
  await game.page.reload();
  await expectFps(30);

  await expect(inMain('savePower(other.window)')).rejects.toThrow('a closed window');
  await expect(inMain('savePower(window.webContents)')).rejects.toThrow('needs a BrowserWindow');
  await expect(inMain(`savePower(window, 'eco')`)).rejects.toThrow('must be one of performance');
  await expectFps(30);
});

test('it works from a bundle, and removes its preload on quit', async () => {
  buildSync({
    entryPoints: [join(folder, 'main.cjs')],
    outfile: join(folder, 'bundle.cjs'),
    bundle: true,
    platform: 'node',
    external: ['electron'],
  });
  await start('bundle.cjs', { isPluggedIn: false });
  await expectFps(30);
  const path = await inMain<string>('window.webContents.session.getPreloadScripts()[0].filePath');
  expect(existsSync(path)).toBe(true);
  await game.electron.close();
  expect(existsSync(path)).toBe(false);
});

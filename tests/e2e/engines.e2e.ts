// The manual's recipes, on the real engines in real Electron. Only the screen's time is virtual.
import { expect, test } from '@playwright/test';
import { SPEED } from '../engines/games/log.ts';
import { type Launched, launchElectron } from '../engines/launch.ts';
import { EMPTY_WINDOW, type Log, UNMODIFIED, VIRTUAL_SCREEN, writePage } from '../engines/pages.ts';
import { recipe } from '../engines/recipes.ts';
import { removeFolder, temporaryFolder } from './app.ts';

let folder: string;
let host: Launched;

test.beforeAll(async () => {
  folder = temporaryFolder();
  host = await launchElectron(EMPTY_WINDOW, folder);
});
test.afterEach(() => expect(host.errors.splice(0)).toEqual([]));
test.afterAll(async () => {
  await host.electron.close();
  removeFolder(folder);
});

const run = <Result>(code: string) => host.page.evaluate<Result>(code);
const gameOf = (...modules: string[]) =>
  writePage(folder, test.info().testId, [VIRTUAL_SCREEN, ...modules]);

/** Opens a game, and plays it until it has run for a second. */
async function open(url: string, hz: number) {
  await host.page.goto(`${url}?hz=${hz}`);
  const hasBegun = () =>
    run('globalThis.clock?.advance(20), Object.values(globalThis.log ?? {}).flat().length > 0');
  await expect.poll(hasBegun, { intervals: [20] }).toBe(true);
  await run('clock.advance(1000)');
}

function play(seconds: number) {
  return run<Log>(`log.pictures = []; log.updates = []; clock.advance(${1000 * seconds}); log`);
}

/** The furthest that any thing's step, from one row to the next, is from `step`. */
function worstError(rows: number[][], step: number) {
  const steps = rows.slice(1).flatMap((xs, row) => xs.map((x, i) => x - Number(rows[row]?.[i])));
  expect(steps).not.toEqual([]);
  return Math.max(...steps.map((own) => Math.abs(own - step)));
}

for (const engine of ['Three.js', 'react-three-fiber', 'Phaser', 'PixiJS']) {
  test(`the ${engine} recipe draws once a frame, and every thing evenly`, async () => {
    const url = await gameOf(recipe(engine));
    for (const hz of [144, 24]) {
      await open(url, hz);
      const { pictures } = await play(1);
      expect(Math.abs(pictures.length - hz)).toBeLessThanOrEqual(1);
      const drawn = pictures.map(({ xs }) => xs);
      expect(worstError(drawn, SPEED / hz)).toBeLessThan(0.01);
    }
  });
}

for (const engine of ['Three.js', 'Phaser']) {
  test(`a ${engine} game ticks 60 times a second, and sees only true places`, async () => {
    const url = await gameOf(recipe(engine));
    const firstUpdates = async (hz: number) => {
      await open(url, hz);
      const updates = await run<Log['updates']>('log.updates.slice(0, 50)');
      expect(Math.abs((await play(1)).updates.length - 60)).toBeLessThanOrEqual(1);
      return updates;
    };
    const fast = await firstUpdates(144);
    expect(worstError(fast.slice(2), SPEED / 60)).toBeLessThan(1e-6);
    expect(await firstUpdates(24)).toEqual(fast);
  });
}

test.describe('Phaser', () => {
  const CAMERA = 'game.scene.scenes[0].cameras.main';

  test('slows and pauses everything, tweens included, and can be destroyed', async () => {
    await open(await gameOf(recipe('Phaser')), 60);
    const drawn = async () => (await play(0.5)).pictures.map(({ xs }) => xs);
    await run('loop.configure({ timeScale: 0.25 })');
    expect(worstError(await drawn(), SPEED / 60 / 4)).toBeLessThan(0.01);
    await run('loop.configure({ paused: true })');
    expect(worstError(await drawn(), 0)).toBe(0);
    await run('loop.configure({ paused: false }); game.pause()');
    expect(await play(0.5)).toEqual({ updates: [], pictures: [] });
    await run('game.destroy(true); clock.advance(100)');
    expect(await run('[loop.running, document.querySelector("canvas")]')).toEqual([false, null]);
  });

  test('takes over a running game, restarts its scene, and snaps a teleport', async () => {
    const late = recipe('Phaser').replace(/export const .* = /, 'export const drive = () => ');
    await open(await gameOf(late), 144);
    await run('Object.assign(globalThis, drive()); game.scene.scenes[0].scene.restart(); 0');
    await play(0.1);
    await run(`{
      const scene = game.scene.scenes[0];
      const [thing] = scene.children.list.at(-1).list;
      void scene.events.once('update', () => snap(thing.setX(5000)));
    }`);
    const xs = (await play(0.1)).pictures.map(({ xs: [byHand = 0] }) => byHand);
    expect(xs.filter((x) => x > 100 && x < 5000)).toEqual([]);
    expect(xs.at(-1)).toBeGreaterThan(5000);
  });

  for (const name of ['CANVAS', 'HEADLESS']) {
    test(`ticks with the ${name} renderer too`, async () => {
      await open(await gameOf(`export const rendererName = '${name}';`, recipe('Phaser')), 144);
      const { updates, pictures } = await play(1);
      expect(worstError(updates, SPEED / 60)).toBeLessThan(1e-6);
      expect(pictures).toHaveLength(name === 'CANVAS' ? 144 : 0);
    });
  }

  test('keeps a following camera as far behind at any frame rate', async () => {
    const url = await gameOf(recipe('Phaser'));
    const lag = async (hz: number) => {
      await open(url, hz);
      return run<number>(`log.pictures.at(-1).xs[0] - ${CAMERA}.midPoint.x`);
    };
    expect((await lag(144)) / (await lag(60))).toBeCloseTo(1, 1);
  });

  test('shows true places to the input that it polls before drawing', async () => {
    await open(await gameOf(recipe('Phaser')), 144);
    const offsets = await run<number[]>(`{
      const [scene, offsets] = [game.scene.scenes[0], new Set()];
      const [thing] = scene.children.list.at(-1).list;
      scene.input.pluginEvents.on('update', () => offsets.add(thing.x - log.updates.at(-1)[0]));
      clock.advance(100);
      [...offsets];
    }`);
    expect(offsets).toEqual([0]);
  });

  test('holds a camera still at its bounds', async () => {
    await open(await gameOf(recipe('Phaser')), 144);
    const scrolls = await run<number[]>(`{
      const [camera, scrolls] = [${CAMERA}.stopFollow().setBounds(0, 0, 400, 150), []];
      camera.scene.events.on('update', () => { camera.scrollX += 20; });
      clock.advance(500);
      game.events.on('postrender', () => scrolls.push(camera.scrollX));
      clock.advance(100);
      [...new Set([...scrolls, camera.scrollX])];
    }`);
    expect(scrolls).toEqual([100]);
  });

  test('on its own loop, is slowed at first by a cap unless smoothStep is off', async () => {
    await open(await gameOf(recipe('Capping any game'), UNMODIFIED.Phaser), 60);
    const byHand = async () => (await play(0.5)).updates.map((xs) => xs.slice(0, 1));
    expect(worstError(await byHand(), SPEED / 60)).toBeLessThan(0.01);
    await run('game.loop.smoothStep = false');
    expect(worstError(await byHand(), SPEED / 30)).toBeLessThan(0.01);
  });
});

test.describe('react-three-fiber', () => {
  test('takes its settings from props, and stops when unmounted', async () => {
    const code = recipe('react-three-fiber').replace('tickRate={60}', 'maxFps={20}');
    await open(await gameOf(code), 60);
    expect((await play(1)).pictures).toHaveLength(20);
    await run('unmount()');
    await expect.poll(async () => (await play(0.2)).pictures).toEqual([]);
  });

  test('says so when the canvas has a loop of its own', async () => {
    const url = await gameOf(recipe('react-three-fiber').replace(' frameloop="never"', ''));
    await host.page.goto(`${url}?hz=60`);
    const errors = () => run('globalThis.clock?.advance(20)').then(() => host.errors.join());
    await expect.poll(errors).toContain('<Ticks> needs <Canvas frameloop="never">');
    await host.page.goto('about:blank');
    host.errors.length = 0;
  });
});

for (const [engine, game] of Object.entries(UNMODIFIED)) {
  test(`capFrames holds an unmodified ${engine} game within 0.5%`, async () => {
    await open(await gameOf(recipe('Capping any game'), game), 144);
    const { pictures } = await play(10);
    expect(Math.abs(pictures.length / 10 / 30 - 1)).toBeLessThan(0.005);
    await run('cap.stop()');
    expect((await play(0.5)).pictures.length).toBeGreaterThan(65);
  });
}

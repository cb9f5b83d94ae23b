import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readCapture } from '../src/captures/index.ts';
import { setupOf } from '../src/lab/experiment.ts';
import { readExperiment, writeExperiment } from '../src/lab/files/experiment-file.ts';
import { machineSchema } from '../src/lab/machine.ts';
import { pcFromCapture } from '../src/lab/recorded.ts';

const machine = (name, fields = {}) => machineSchema.parse({ name, ...fields });
const EXPERIMENT = readExperiment('a.json', readFileSync('tests/formats/experiment-v1.json'));
const CAPTURE = readCapture('run.csv', readFileSync('tests/formats/recording-v1.csv'));
const RECORDED = pcFromCapture('', CAPTURE, CAPTURE.streams[0]);

const storage = new Map();
const files = new Map();
const keptStorage = {
  read: async (name) => files.get(name),
  write: async (...file) => void files.set(...file),
};

/** The browser build, started afresh on what is stored. `hear` is news of another tab's settings. */
async function launch() {
  vi.resetModules();
  const tab = new EventTarget();
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  await (await import('../src/renderer/platform/settings.ts')).loadSettings();
  await (await import('../src/renderer/compare/kept.ts')).keepComparison(keptStorage);
  const app = {
    ...(await import('../src/renderer/compare/state.ts')),
    ...(await import('../src/renderer/compare/edits.ts')),
    ...(await import('../src/renderer/undo/history.ts')),
    ...(await import('../src/renderer/ui/notices.ts')),
  };
  const names = () => app.ownPcs.value.map(({ name }) => name);
  const hear = () =>
    tab.dispatchEvent(Object.assign(new Event('storage'), { key: 'looplab.settings' }));
  return { ...app, names, hear };
}

beforeEach(() => {
  storage.clear();
  files.clear();
  const getItem = (key) => storage.get(key) ?? null;
  vi.stubGlobal('localStorage', { getItem, setItem: (key, text) => storage.set(key, text) });
  vi.stubGlobal('sessionStorage', { getItem: () => null });
});
afterEach(() => vi.unstubAllGlobals());

async function withWork() {
  const app = await launch();
  app.addMachine(machine('Netbook'));
  app.showCapture(CAPTURE);
  app.addMachine(RECORDED);
  const [{ id }] = app.ownPcs.value;
  app.changeLane({ machine: id, options: { maxFps: 5 } });
  app.changeSetting({ seed: 9, costs: { updateMs: 3, measuredOn: id } });
  return app;
}

test.each([machine('Tower'), { ...RECORDED, name: 'Tower' }])(
  'a new PC leaves the lanes and the length alone: case %#',
  async (pc) => {
    const app = await withWork();
    const { lanes, seconds } = app.experiment.value;
    app.addMachine(pc);
    app.addMachine(pc);
    expect(app.experiment.value).toMatchObject({ lanes });
    expect([app.experiment.value.seconds, app.focus.value.name]).toEqual([seconds, 'Tower']);
    expect(app.names()).toHaveLength(3);
  },
);

test.each([
  ['adding a PC', (app) => app.addMachine(machine('Tower'))],
  ['editing a PC', (app) => app.replaceMachine({ ...app.ownPcs.value[0], hitchMs: 80 })],
  ['removing a PC', (app) => app.removeMachine(app.ownPcs.value[0])],
  ['removing a recording', (app) => app.removeMachine(app.ownPcs.value[1])],
  ['removing a lane', (app) => app.removeLane()],
  ["replacing a lane's loop", (app) => app.replaceLoop({ loop: 'async' })],
  ['watching all six', (app) => app.watchEveryModel(app.focus.value)],
  ['opening an experiment', (app) => app.loadExperiment('a.json', EXPERIMENT)],
  ['opening another capture', (app) => app.showCapture({ ...CAPTURE, fileName: 'other.csv' })],
  ['closing a capture', (app) => app.closeCapture(CAPTURE)],
])('%s can be undone', async (_, change) => {
  const app = await withWork();
  const work = () => [app.experiment.value, app.chosen.capture.value, app.focus.value];
  const before = work();
  change(app);
  expect(work()).not.toEqual(before);
  app.undo();
  expect(work()).toEqual(before);
});

test('an opened experiment keeps the captures that were loaded', async () => {
  const app = await withWork();
  app.loadExperiment('a.json', EXPERIMENT);
  expect(app.names()).toEqual(['Netbook', 'Café laptop', RECORDED.name, 'game.exe in run.csv']);
  expect(app.chosen.capture.value).toBe(CAPTURE);
});

test('a lane outlives its PC, and is not handed to the next one', async () => {
  const app = await withWork();
  app.removeMachine(app.ownPcs.value[0]);
  app.addMachine(machine('Tower'));
  expect([app.lane.value.machine, app.setting.value.costs.measuredOn]).toEqual([
    'low-end',
    undefined,
  ]);
});

test('a removal says what it changes, and its undo reaches what was edited meanwhile', async () => {
  const app = await withWork();
  const [netbook] = app.ownPcs.value;
  app.removeMachine(netbook);
  const [{ text, action }] = app.notices.value;
  expect(text).toMatch(/lanes now run on Low-end.*costs were measured on it/);
  app.changeLaneOptions({ maxFps: 7 });
  app.changeCosts({ updateMs: 4 });
  action.run();
  expect(app.lane.value).toMatchObject({ machine: netbook.id, options: { maxFps: 7 } });
  expect(app.setting.value.costs).toEqual({ updateMs: 4, measuredOn: netbook.id });
});

test('a removed lane waits while there is no room for it', async () => {
  const app = await launch();
  app.removeLane();
  const [{ action }] = app.notices.value;
  app.addLane();
  action.run();
  expect(app.lanes.value).toHaveLength(6);
  expect(app.notices.value.at(-1).text).toContain('There must be from 1 to 6 lanes.');
});

test("a lane keeps a cap that equals the game's, and can go without the game's", async () => {
  const app = await launch();
  const capOf = (experiment) => setupOf(experiment, experiment.lanes[0]).loop.settings.maxFps;
  app.changeOptions({ maxFps: 30 });
  app.changeLaneOptions({ maxFps: 30 });
  app.changeOptions({ maxFps: 45 });
  expect(capOf(app.experiment.value)).toBe(30);
  app.changeLaneOptions({ maxFps: null });
  const saved = Buffer.from(writeExperiment(app.experiment.value));
  expect(capOf(readExperiment('a.json', saved))).toBeUndefined();
  expect(capOf((await launch()).experiment.value)).toBeUndefined();
});

test('the next launch has the experiment, its recordings and the capture', async () => {
  const first = await withWork();
  const { experiment, focus, tab, chosen } = await launch();
  expect(experiment.value).toEqual(first.experiment.value);
  expect([focus.value.name, tab.value]).toEqual([RECORDED.name, 'scoreboard']);
  expect(chosen.capture.value.streams[0].frameTimesMs).toEqual(RECORDED.frameTimesMs);
});

test('what version 1 kept still opens', async () => {
  for (const name of ['experiment', 'recorded-pcs', 'capture']) {
    files.set(name, readFileSync(`tests/formats/kept-${name}-v1.json`));
  }
  const { experiment, focus, chosen } = await launch();
  expect(experiment.value).toMatchObject({ scene: 'jumper', seed: 9, costs: { updateMs: 3 } });
  expect(experiment.value.lanes[0]).toEqual({
    loop: 'fixed',
    machine: 'recorded-1',
    options: { maxFps: 5 },
  });
  expect([...focus.value.frameTimesMs]).toEqual([16.6, 33.4]);
  expect(chosen.capture.value.fileName).toBe('run.csv');
});

test('no two PCs have one name, nor do those of older settings', async () => {
  const pcs = {
    'own-1': machine('Netbook'),
    'own-2': machine('Netbook'),
    phone: machine('Chromebook'),
  };
  storage.set('looplab.settings', JSON.stringify({ version: 1, sections: { pcs } }));
  const app = await launch();
  app.addMachine(machine('Netbook', { cores: 1 }));
  app.replaceMachine({ ...app.ownPcs.value[0], name: 'Office PC' });
  expect(app.names()).toEqual(['Office PC (2)', 'Netbook', 'Chromebook (2)', 'Netbook (3)']);
  expect(app.machines.value.map(({ name }) => name)).toContain('Mid-range phone');
});

test("a second tab erases none of the first one's PCs, by a change or by an undo", async () => {
  const [first, second] = [await launch(), await launch()];
  first.addMachine(machine('Netbook'));
  second.hear();
  second.addMachine(machine('Tower'));
  first.replaceMachine({ ...first.ownPcs.value[0], name: 'Old netbook' });
  first.hear();
  first.undo();
  expect((await launch()).names()).toEqual(['Old netbook', 'Tower']);
});

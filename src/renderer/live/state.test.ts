import { beforeEach, expect, test, vi } from 'vitest';
import { findMachine } from '../../lab/machines/index.ts';
import { pcsSection } from '../compare/settings.ts';
import { stored } from '../platform/settings.ts';
import { notices } from '../ui/notices.ts';
import { undo } from '../undo/history.ts';
import { heeds } from './guides.ts';
import { liveSection } from './settings.ts';
import * as state from './state.ts';

vi.mock('../platform/browser-settings.ts');

const { live, changeLive } = state;
const said = () => notices.value.map(({ text }) => text);

beforeEach(() => {
  live.value = liveSection.defaults;
  notices.value = [];
});

test('a pacer that the user chose outlives a change of model', () => {
  changeLive({ pacer: 'precise' });
  state.chooseModel('fixed');
  state.chooseModel('variable');
  expect([live.value.pacer, said()]).toEqual(['precise', []]);
});

test("a model's own pacer is announced, and is one step with the model", () => {
  state.chooseModel('naive');
  expect(said()).toEqual([]);
  state.chooseModel('fixed');
  expect(said()).toEqual(['Chose fixed, with its usual pacer, eco.']);
  undo();
  expect(live.value).toMatchObject({ model: 'naive', pacer: 'display' });
});

test("undoing a preset brings the user's options back, and leaves later changes of others", () => {
  changeLive({ tickRate: 47 });
  state.choosePreset('time-slices');
  expect(live.value.tickRate).not.toBe(47);
  changeLive({ maxFps: 24 });
  notices.value[0].action.run();
  expect(live.value).toMatchObject({ tickRate: 47, maxFps: 24 });
});

test.each([
  [{ pacer: 'eco' }, true],
  [{ pacer: 'textbook' }, true],
  [{ pacer: 'eco', maxFps: 90 }, false],
  [{ pacer: 'display' }, false],
])('variable shows Tick rate only while that sets its frame rate: %j', (pacing, isShown) => {
  expect(heeds({ ...live.value, model: 'variable', ...pacing }, 'tickRate')).toBe(isShown);
});

test("the user's own PC can be played on, and follows its edits and its removal", () => {
  const saved = stored(pcsSection);
  const { id, ...machine } = findMachine('low-end');
  saved.value = { 'own-1': { ...machine, name: 'Netbook', updateMs: 9 } };
  state.changeLoad({ pcId: 'own-1' });
  expect(state.addedLoad.value.machine).toMatchObject({ name: 'Netbook', updateMs: 9 });
  saved.value = { 'own-1': { ...machine, updateMs: 3 } };
  expect(state.addedLoad.value.machine?.updateMs).toBe(3);
  saved.value = {};
  expect(state.addedLoad.value.machine).toBeNull();
});

test('clearing the load can be undone', () => {
  state.changeLoad({ hitchMs: 80 });
  state.clearLoad();
  expect(state.addedLoad.value.hitchMs).toBe(0);
  undo();
  expect(state.addedLoad.value.hitchMs).toBe(80);
});

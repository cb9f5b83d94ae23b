import { expect, test } from 'vitest';
import { crossLanes, FIRST_EXPERIMENT, setupOf } from './experiment.ts';
import { MAX_OWN_MACHINES } from './limits.ts';
import { MAX_NAME_LENGTH, machineSchema } from './machine.ts';
import { asOwn, freeName, joinOwn, withScore } from './own-machines.ts';
import { recordedPc } from './recorded.ts';

const pc = (id, name, fields = {}) => ({ id, ...machineSchema.parse({ name, ...fields }) });
const listed = (machines) =>
  machines.map(({ id, name }) => `${id.replace(/-\w{8}$/, '-new')} ${name}`);
const experimentOf = (machines, more = {}) => {
  const ids = machines.map(({ id }) => id);
  return { ...FIRST_EXPERIMENT, machines, lanes: crossLanes(ids, ['fixed']), ...more };
};

test('a new machine takes an id and a name that no other has', () => {
  const own = [pc('own-1', 'Netbook'), pc('own-3', 'Netbook (2)')];
  const added = ['Netbook', 'Netbook (2)', 'Office PC'].map((name) => asOwn(pc('tv', name), own));
  expect(listed(added)).toEqual([
    'own-new Netbook (3)',
    'own-new Netbook (3)',
    'own-new Office PC (2)',
  ]);
  expect(new Set(added.map(({ id }) => id)).size).toBe(3);
});

test('a numbered name still fits in a file', () => {
  const name = 'x'.repeat(MAX_NAME_LENGTH);
  expect(machineSchema.parse({ name: freeName(name, [pc('a', name)]) }).name).toMatch(/ \(2\)$/);
});

test('twice the processor score halves what a PC costs, and a first score changes nothing', () => {
  const netbook = pc('own-1', 'Netbook', { updateMs: 4, renderMs: 36 });
  const scored = withScore(netbook, 500);
  expect(scored).toEqual({ ...netbook, processorScore: 500 });
  expect(withScore(scored, 1000)).toMatchObject({ updateMs: 2, renderMs: 18 });
});

test('one machine too many is refused', () => {
  const own = Array.from({ length: MAX_OWN_MACHINES }, (_, index) => pc(`pc-${index}`, 'PC'));
  expect(() => asOwn(own[0], own)).toThrow('There is room for 50 PCs');
});

test("an opened experiment runs on its own machines, and leaves the user's as they are", () => {
  const own = [pc('own-1', 'Netbook', { renderMs: 80 }), pc('own-2', 'Tower')];
  const theirs = [pc('own-1', 'Tower'), pc('own-2', 'Netbook', { renderMs: 90 })];
  const opened = experimentOf(theirs, { costs: { renderMs: 45, measuredOn: 'own-2' } });
  const joined = joinOwn(opened, own);
  expect(listed(joined.machines)).toEqual(['own-1 Netbook', 'own-2 Tower', 'own-new Netbook (2)']);
  expect(joined.lanes.map((lane) => setupOf(joined, lane).pc.renderMs)).toEqual([2, 45]);
  expect(joinOwn(opened, joined.machines)).toEqual(joined);
});

test('recordings are the same only if every frame is', () => {
  const recording = (...timesMs) => recordedPc('recorded-1', 'Run', Float64Array.from(timesMs));
  const join = (opened) => listed(joinOwn(experimentOf([opened]), [recording(16, 17)]).machines);
  expect(join(recording(16, 17))).toEqual(['recorded-1 Run']);
  expect(join(recording(17, 16))).toEqual(['recorded-1 Run', 'recorded-new Run (2)']);
});

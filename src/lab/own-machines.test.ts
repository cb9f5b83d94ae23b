import { expect, test } from 'vitest';
import { MAX_OWN_MACHINES } from './limits.ts';
import { machineSchema } from './machine.ts';
import { mergeMachines, withMachine } from './own-machines.ts';
import { recordedPc } from './recorded.ts';

const pc = (id, name, fields = {}) => ({ id, ...machineSchema.parse({ name, ...fields }) });
const listed = (machines) => machines.map(({ id, name }) => `${id} ${name}`);

test('a new machine takes the first free id', () => {
  const own = [pc('own-1', 'Netbook'), pc('own-3', 'Tower')];
  expect(withMachine(own, pc('low-end', 'Copy')).at(-1).id).toBe('own-2');
});

test('one machine too many is refused', () => {
  const own = Array.from({ length: MAX_OWN_MACHINES }, (_, index) => pc(`pc-${index}`, 'PC'));
  expect(() => withMachine(own, own[0])).toThrow('There is room for 50 PCs');
});

test("an experiment keeps its ids, and loses none of the user's PCs", () => {
  const opened = [pc('own-1', 'Tower'), pc('own-2', 'Netbook', { renderMs: 90 })];
  const own = [pc('own-1', 'Netbook', { renderMs: 80 }), pc('own-2', 'Tower')];
  const merged = mergeMachines(opened, own);
  expect(listed(merged)).toEqual(['own-1 Tower', 'own-2 Netbook', 'own-3 Netbook']);
  expect(merged.at(-1).renderMs).toBe(80);
  expect(mergeMachines(opened, merged)).toEqual(merged);
});

test('recordings belong to the experiment that they came with', () => {
  const recording = (name) => recordedPc('own-1', name, Float64Array.of(16, 17));
  expect(listed(mergeMachines([recording('New')], [recording('Old')]))).toEqual(['own-1 New']);
});

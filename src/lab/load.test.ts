import { expect, test } from 'vitest';
import { mean, sum } from '../common/statistics.ts';
import { Load } from './load.ts';
import { machineSchema } from './machine.ts';

const loadOf = (machine) => new Load(machineSchema.parse({ name: 'Test', ...machine }), 1);

test('costs have the mean and the deviation that the machine states, and are never negative', () => {
  const load = loadOf({ updateMs: 10, variation: 0.4 });
  const costs = Array.from({ length: 20_000 }, () => load.updateMs());
  expect(mean(costs)).toBeCloseTo(10, 1);
  expect(Math.sqrt(mean(costs.map((ms) => (ms - 10) ** 2)))).toBeCloseTo(4, 1);
  expect(Math.min(...costs)).toBeGreaterThan(0);
});

test('stalls come as often as stated, counted from the first call', () => {
  const load = loadOf({ gcEveryS: 2, gcPauseMs: 10 });
  const stalls = Array.from({ length: 100_000 }, (_, frame) => load.stallMs(5e6 + frame * 10));
  expect(stalls[0]).toBe(0);
  expect(sum(stalls) / 5000).toBeCloseTo(1, 1);
});

test('a long idle spell saves up no more than one stall', () => {
  const load = loadOf({ hitchEveryS: 1, hitchMs: 100 });
  load.stallMs(0);
  expect(load.stallMs(3_600_000)).toBeLessThanOrEqual(150);
});

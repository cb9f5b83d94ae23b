import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { InputError } from '../common/input-error.ts';
import { findScene, SCENES } from './index.ts';

const TICK_S = 1 / 60;

async function play(scene, seed, steps) {
  const simulation = await scene.create({ seed });
  for (const dtS of steps) simulation.update(dtS);
  const result = { hash: simulation.hash(), snapshot: simulation.snapshot() };
  simulation.dispose();
  return result;
}

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

describe.each(SCENES)('$name', (scene) => {
  const ticks = Array(240).fill(TICK_S);

  it('reaches the same state from the same seed and steps', async () => {
    expect(await play(scene, 7, ticks)).toEqual(await play(scene, 7, ticks));
  });

  it('reaches another state from another seed', async () => {
    expect((await play(scene, 7, ticks)).hash).not.toBe((await play(scene, 8, ticks)).hash);
  });

  it('reaches another state when the same time passes in other steps', async () => {
    const even = await play(scene, 7, Array(256).fill(1 / 64));
    const uneven = await play(
      scene,
      7,
      Array(128)
        .fill([1 / 128, 3 / 128])
        .flat(),
    );
    expect(uneven.snapshot.timeS).toBe(even.snapshot.timeS);
    expect(uneven.hash).not.toBe(even.hash);
  });

  it('stays finite through steps from nothing to several seconds', async () => {
    const step = fc.oneof(
      fc.constantFrom(0, 1e-12, TICK_S),
      fc.double({ min: 0, max: 0.3, noNaN: true }),
      fc.integer({ min: 1, max: 8000 }).map((ms) => ms / 1000),
    );
    const property = fc.asyncProperty(fc.array(step, { size: 'medium' }), async (steps) => {
      const { snapshot } = await play(scene, 1, steps);
      expect(numbersIn(snapshot).filter((value) => !Number.isFinite(value))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('gives snapshots that are plain data and that later ticks leave alone', async () => {
    const simulation = await scene.create({ seed: 1 });
    const snapshot = simulation.snapshot();
    const sent = structuredClone(snapshot);
    for (const dtS of ticks) simulation.update(dtS);
    expect(snapshot).toStrictEqual(sent);
    expect(snapshot.sceneId).toBe(scene.id);
    simulation.dispose();
  });

  it('fills a reused snapshot completely, whichever scene it came from', async () => {
    const simulation = await scene.create({ seed: 1 });
    for (const dtS of ticks) simulation.update(dtS);
    for (const other of SCENES) {
      const { snapshot: stale } = await play(other, 2, [0.5]);
      expect(simulation.snapshot(stale)).toEqual(simulation.snapshot());
    }
    simulation.dispose();
  });

  it('keeps clear of the functions whose last bits differ between engines', async () => {
    const names = ['sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'pow', 'hypot', 'random'];
    const spies = names.map((name) => vi.spyOn(Math, name));
    await play(scene, 1, ticks);
    const used = names.filter((_, index) => spies[index].mock.calls.length > 0);
    vi.restoreAllMocks();
    expect(used).toEqual([]);
  });
});

// Update these when a simulation changes on purpose. Any other failure is a machine that differs.
it.each([
  ['range', 1414693165],
  ['jumper', 3410696081],
  ['pit', 2470937517],
  ['stack', 3301495803],
])('gives %s the same hash on every machine', async (id, hash) => {
  expect((await play(findScene(id), 1, Array(600).fill(TICK_S))).hash).toBe(hash);
});

describe('findScene', () => {
  it('finds a scene by its id', () => {
    expect(findScene('pit').name).toBe('Ball pit');
  });

  it('lists the scenes when the id is unknown', () => {
    expect(() => findScene('moon')).toThrow(InputError);
    expect(() => findScene('moon')).toThrow(/"moon".*range, jumper, pit, stack/);
  });
});

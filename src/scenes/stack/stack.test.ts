import { World } from '@dimforge/rapier3d-deterministic-compat';
import { afterEach, expect, it, vi } from 'vitest';
import { BOX_SIZE, BOXES, RELEASE_S, ROUND_S } from './layout.ts';
import { stack } from './stack.ts';

afterEach(() => vi.restoreAllMocks());

async function play(seconds, steps = [1 / 60]) {
  const simulation = await stack.create({ seed: 1 });
  for (let tick = 0; simulation.snapshot().timeS < seconds; tick++) {
    simulation.update(steps[tick % steps.length]);
  }
  const [, ...boxes] = simulation.snapshot().bodies;
  simulation.dispose();
  return boxes.map((box) => box.position);
}

/** How many boxes lie more than half a box from their counterparts. */
function apart(these, those) {
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
  return these.filter((box, index) => gap(box, those[index]) > BOX_SIZE / 2).length;
}

it('prints nothing while it loads and runs', async () => {
  const spies = ['log', 'warn', 'error'].map((level) => vi.spyOn(console, level));
  await play(0.1);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

it('stands until the ball comes, falls, and is built again', async () => {
  expect(apart(await play(RELEASE_S), BOXES)).toBe(0);
  expect(apart(await play(ROUND_S - 0.5), BOXES)).toBeGreaterThan(BOXES.length / 2);
  expect(apart(await play(ROUND_S + 0.1), BOXES)).toBe(0);
});

it('scatters the boxes elsewhere when the steps vary by a millisecond', async () => {
  const varied = await play(ROUND_S - 0.5, [0.0157, 0.0177]);
  expect(apart(varied, await play(ROUND_S - 0.5))).toBeGreaterThan(BOXES.length / 4);
});

it('frees each world once, and ignores a tick after it is disposed', async () => {
  const free = vi.spyOn(World.prototype, 'free');
  const simulation = await stack.create({ seed: 1 });
  simulation.update(ROUND_S);
  simulation.dispose();
  simulation.dispose();
  simulation.update(ROUND_S);
  expect(free).toHaveBeenCalledTimes(2);
});

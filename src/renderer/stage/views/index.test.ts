import { describe, expect, it } from 'vitest';
import { findScene, SCENES } from '../../../scenes/index.ts';
import { InstanceBatch } from '../kit/batch.ts';
import { rgb } from '../kit/paint.ts';
import { VIEWS } from './index.ts';

const LANE = { color: rgb('#44ccff'), aspect: 2 };

const createView = async (id) => new (await VIEWS[id]()).default();

/** Every number that the view would send to the GPU for this picture. */
function posed(view, picture) {
  view.pose(picture, LANE);
  const batches = view.scene.children.filter(
    (child) => child instanceof InstanceBatch && child.visible,
  );
  const values = batches.flatMap((batch) => [...batch.values.subarray(0, batch.used.count)]);
  return [...view.camera.position, ...values];
}

function tick(simulation, dtS) {
  const previous = simulation.snapshot();
  simulation.update(dtS);
  return { previous, current: simulation.snapshot() };
}

describe.each(SCENES)('the view of $name', (scene) => {
  it('poses finite numbers in every blend, after short steps and long ones', async () => {
    const view = await createView(scene.id);
    const simulation = await scene.create({ seed: 1 });
    for (const dtS of [0, ...Array(30).fill(0.05), 3, 0, 7, 0.3, 1e-9]) {
      const ticks = tick(simulation, dtS);
      for (const blend of ['none', 'interpolate', 'extrapolate']) {
        const values = posed(view, { ...ticks, alpha: 0.6, blend, ghost: ticks.previous });
        expect(values.every(Number.isFinite)).toBe(true);
      }
    }
    simulation.dispose();
  });

  it('moves between ticks only when blended, and remembers nothing of other lanes', async () => {
    const view = await createView(scene.id);
    const simulation = await scene.create({ seed: 1 });
    for (let step = 0; step < 100; step++) simulation.update(1 / 60);
    const ticks = tick(simulation, 1 / 60);
    const at = (blend, alpha) => posed(view, { ...ticks, blend, alpha });
    const first = at('none', 0.2);
    expect(at('interpolate', 0.2)).not.toEqual(at('interpolate', 0.8));
    expect(at('extrapolate', 0.2)).not.toEqual(at('extrapolate', 0.8));
    posed(view, { ...tick(simulation, 2), blend: 'none', alpha: 0, ghost: ticks.current });
    expect(at('none', 0.8)).toEqual(first);
    simulation.dispose();
  });
});

it('blends the following camera with the same alpha, and snaps it at the teleport', async () => {
  const view = await createView('jumper');
  const simulation = await findScene('jumper').create({ seed: 1 });
  let teleports = 0;
  for (let step = 0; step < 1200; step++) {
    const { previous, current } = tick(simulation, 1 / 60);
    view.pose({ previous, current, alpha: 0.5, blend: 'interpolate' }, LANE);
    const snapped = Math.abs(current.camera.x - previous.camera.x) > 10;
    const midway = (previous.camera.x + current.camera.x) / 2;
    expect(view.camera.position.x).toBeCloseTo(snapped ? current.camera.x : midway, 9);
    teleports += Number(snapped);
  }
  expect(teleports).toBeGreaterThan(0);
});

import { describe, expect, it } from 'vitest';
import type { Draw } from '../../../adapters/electron/machine-state.ts';
import { summarise } from '../../../profile/savings/costs.ts';
import type { SweepSetting } from '../../../profile/savings/wording.ts';
import { lengthMs, PLANS, type SweepTarget, sweep } from './sweep.ts';

/** A 120 Hz laptop: 1% of a core at rest and 5 ms a frame; 4 W at rest and 0.1 J a frame. */
function laptop(gaugeMs: number | undefined) {
  const state = { timeMs: 0, cpuMs: 0, frames: 0, fps: 0, watts: 4, order: [] as SweepSetting[] };
  const draw = (): Draw =>
    gaugeMs ? { watts: state.watts, capacityWh: 49 } : { unavailable: 'No battery.' };
  const target: SweepTarget = {
    apply: (setting) => {
      state.order.push(setting);
      state.fps = typeof setting === 'number' ? setting : { uncapped: 120, idle: 0 }[setting];
    },
    sample: async () => ({ timeMs: state.timeMs, cpuMs: state.cpuMs, draw: draw() }),
    frames: () => state.frames,
    wait: async (ms) => {
      const ticks = (timeMs: number) => Math.floor(timeMs / (gaugeMs ?? Infinity));
      const noise = Math.sin(state.timeMs) / 1000;
      if (ticks(state.timeMs + ms) > ticks(state.timeMs)) state.watts = 4 + state.fps / 10 + noise;
      state.timeMs += ms;
      state.frames += (state.fps * ms) / 1000;
      state.cpuMs += ms / 100 + (5 * state.fps * ms) / 1000;
    },
  };
  return { target, state };
}

const CAPS = [60, 30, 15];
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 1));

describe('measuring savings', () => {
  it('finds the rate and the CPU of each setting, and what each saves', async () => {
    const { rows } = summarise(await sweep(laptop(undefined).target, PLANS.quick, CAPS, () => {}));
    expect(rows.map((row) => row.setting)).toEqual(['uncapped', 60, 30, 15, 'idle']);
    expect(rows.map((row) => row.fps)).toEqual(near([120, 60, 30, 15, 0]));
    expect(rows.map((row) => row.cpuPercent.median)).toEqual(near([61, 31, 16, 8.5, 1]));
    expect(rows[2]?.cpuSaved).toBeCloseTo(45 / 61);
  });

  it('takes other caps, from the highest down', async () => {
    const { rows } = summarise(
      await sweep(laptop(undefined).target, PLANS.quick, [40, 90], () => {}),
    );
    expect(rows.map((row) => row.setting)).toEqual(['uncapped', 90, 40, 'idle']);
    expect(rows.map((row) => row.fps)).toEqual(near([120, 90, 40, 0]));
  });

  it('claims no saving where one round disagrees, or the cap held nothing back', async () => {
    const runs = await sweep(laptop(undefined).target, PLANS.quick, CAPS, () => {});
    const disturbed = runs.map((run, index) => ({
      ...run,
      ...(index === 2 && { cpuPercent: 70 }),
      ...(run.setting === 'uncapped' && { fps: 60.2 }),
    }));
    const saving = summarise(disturbed).rows.filter((row) => row.cpuSaved !== undefined);
    expect(saving.map((row) => row.setting)).toEqual([15, 'idle']);
  });

  it('warms up, goes there and back, and takes as long as it says', async () => {
    const { target, state } = laptop(1000);
    const shares: number[] = [];
    await sweep(target, PLANS.long, CAPS, (_, share) => shares.push(share));
    expect(state.order.join(' ')).toBe('uncapped uncapped 60 30 15 idle idle 15 30 60 uncapped');
    expect(state.timeMs).toBeCloseTo(lengthMs(PLANS.long, CAPS));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });

  it('gives no watts and no battery life without a battery', async () => {
    const savings = summarise(await sweep(laptop(undefined).target, PLANS.quick, CAPS, () => {}));
    expect(savings.noWatts).toBe('No battery.');
    expect(savings.rows.flatMap((row) => row.watts ?? row.batteryHours ?? [])).toEqual([]);
  });

  it.each([
    ['quick', 1000],
    ['long', 60_000],
  ] as const)('finds watts in a %s sweep, from a gauge that takes %d ms', async (plan, gaugeMs) => {
    const { rows } = summarise(await sweep(laptop(gaugeMs).target, PLANS[plan], CAPS, () => {}));
    expect(rows.map((row) => row.watts?.median)).toEqual(near([16, 10, 7, 5.5, 4]));
    expect(rows[2]?.batteryHours).toBeCloseTo(7, 1);
  });

  it('refuses watts from a gauge that is too slow for the sweep', async () => {
    const savings = summarise(await sweep(laptop(60_000).target, PLANS.quick, CAPS, () => {}));
    expect(savings.noWatts).toMatch(/too seldom/);
    expect(savings.rows[0]?.watts).toBeUndefined();
  });
});

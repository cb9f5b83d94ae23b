import { describe, expect, test } from 'vitest';
import { testRun, testSetup } from '../../tests/support/lab.ts';
import { MODEL_NAMES } from '../loop/index.ts';
import { SCENES } from '../scenes/index.ts';
import { LOOP_IDS } from './loops.ts';
import { MACHINES } from './machines/index.ts';
import { recordedPc } from './recorded.ts';
import { runLoop } from './run-loop.ts';
import { createWorld } from './setup.ts';
import { simulate, simulateEach } from './simulate.ts';

const onBoth = (loop, more) =>
  Promise.all(['low-end', 'high-end'].map((machine) => testRun(loop, machine, more)));

describe('on a slow PC and a fast one', () => {
  test('naive runs at the speed of the machine', async () => {
    const [slow, fast] = await onBoth('naive');
    expect(slow.gameSpeed).toBeCloseTo(slow.fps / 60, 2);
    expect(slow.gameSpeed).toBeLessThan(0.5);
    expect(fast.gameSpeed).toBeCloseTo(4, 2);
  });

  test('fixed holds 60 on the fast one and slows on the slow one', async () => {
    const [slow, fast] = await onBoth('fixed');
    expect(fast.fps).toBeCloseTo(60, 1);
    expect(fast.gameSpeed).toBeCloseTo(1, 3);
    expect(slow.gameSpeed).toBeLessThan(0.5);
  });

  test('variable keeps time on both, and ends in different states', async () => {
    const [slow, fast] = await onBoth('variable');
    expect([slow.gameSpeed, fast.gameSpeed]).toEqual([1, 1]);
    expect(slow.stateHash).not.toBe(fast.stateHash);
    expect([slow.firstDifferingTick, fast.firstDifferingTick]).toEqual([1, 1]);
  });

  test.each(SCENES.map(({ id }) => id))(
    'semi-fixed keeps time, with the same %s after the same tick',
    async (scene) => {
      const [slow, fast] = await onBoth('semi-fixed', { scene, bodies: 50, ticks: 240 });
      expect([slow.gameSpeed, fast.gameSpeed]).toEqual([1, 1]);
      expect(slow.fps).toBeLessThan(30);
      expect(slow.stateHash).toBe(fast.stateHash);
      expect(slow.matchesReference).toBe(true);

      const setup = testSetup('semi-fixed', 'virus-scan', { scene, bodies: 50, ticks: 240 });
      const world = await createWorld(setup);
      for (const stepS of runLoop(setup).ticks.stepS) world.update(stepS);
      expect(world.hash()).toBe(Number.parseInt(slow.stateHash, 16));
    },
  );

  test('event draws once for each key press, and not at all without them', async () => {
    const busy = await testRun('event', 'office');
    expect(busy.fps).toBeGreaterThan(4.5);
    expect(busy.fps).toBeLessThan(5.5);
    const idle = await testRun('event', 'office', { inputRate: 0 });
    expect(idle).toMatchObject({ frames: 1, p99Ms: null, inputLatencyMs: null });
    expect(idle.busyShare).toBeLessThan(0.001);
    expect(idle.gameSpeed).toBeLessThan(0.001);
  });

  test('async keeps drawing through slow updates, which semi-fixed cannot', async () => {
    const machine = { updateMs: 15, renderMs: 6 };
    expect((await testRun('semi-fixed', machine)).fps).toBeLessThan(20);
    const threaded = await testRun('async', machine);
    expect(threaded.fps).toBeCloseTo(60, 1);
    expect(threaded.gameSpeed).toBeCloseTo(1, 2);
  });

  test('on one core, the threads of async share it', async () => {
    const run = await testRun('async', { updateMs: 15, renderMs: 6, cores: 1 });
    expect(run.busyShare).toBeCloseTo(1, 1);
    expect(run.gameSpeed).toBeLessThan(0.8);
  });
});

describe('a run', () => {
  test('repeats exactly, and another seed gives another run', async () => {
    const run = await testRun('async', 'virus-scan');
    expect(await testRun('async', 'virus-scan')).toEqual(run);
    const other = await testRun('async', 'virus-scan', { seed: 2 });
    expect(other.stateHash).not.toBe(run.stateHash);
    expect(other.maxMs).not.toBe(run.maxMs);
  });

  test.each(LOOP_IDS)('of %s stops after exactly the ticks asked for', async (loop) => {
    for (const { id } of MACHINES) expect((await testRun(loop, id, { ticks: 97 })).ticks).toBe(97);
  });

  test('gives the same result alone as among others', async () => {
    const setups = [
      testSetup('naive', 'high-end', { seconds: 2 }),
      testSetup('semi-fixed', 'low-end', { seconds: 2 }),
      testSetup('semi-fixed', 'low-end', { seconds: 2, seed: 2 }),
      testSetup('semi-fixed', 'low-end', { seconds: 2, options: { tickRate: 20 } }),
      testSetup('semi-fixed', 'low-end', { seconds: 1, options: { tickRate: 20 } }),
      testSetup('variable', 'low-end', { seconds: 2, scene: 'jumper' }),
    ];
    const together = [];
    for await (const run of simulateEach(setups)) together.push(run);
    expect(together).toEqual(await Promise.all(setups.map(simulate)));
  });

  test('ends with a message where ticks cannot come', () => {
    const setup = testSetup('event', 'office', { ticks: 10, inputRate: 0 });
    expect(() => runLoop(setup)).toThrow(/reached only 1 of 10 ticks. It ticks only when a key/);
  });

  test('past the frame limit is refused before it starts', () => {
    const setup = testSetup('naive', 'high-end', { seconds: 20_000 });
    expect(() => runLoop(setup)).toThrow(/can run for at most 8,332 s/);
  });

  test.each(MODEL_NAMES.filter((model) => model !== 'event'))('of %s meets a cap', async (loop) => {
    for (const machine of ['high-end', 'office', 'battery', 'handheld', { sync: 'off' }]) {
      for (const maxFps of [24, 30, 45]) {
        const { fps } = await testRun(loop, machine, { options: { maxFps } });
        expect(Math.abs(fps / maxFps - 1)).toBeLessThan(0.005);
      }
    }
  });

  test('gives figures that can be worked out by hand', async () => {
    const run = await testRun('naive', { updateMs: 2, renderMs: 3, refreshHz: 100 });
    expect(run.fps).toBeCloseTo(100, 6);
    expect(run.p99Ms).toBeCloseTo(10, 6);
    // The browser adds 0.3 ms to each frame.
    expect(run.busyShare).toBeCloseTo(0.53, 3);
    expect(run.animationErrorMs).toBeCloseTo(1000 / 60 - 10, 6);
    // Half a refresh to the next frame, and one more to the screen.
    expect(Math.abs(run.inputLatencyMs - 15)).toBeLessThan(1.5);
  });

  test('finds the first tick that differs', async () => {
    // Each waking is worth one whole step, until two come less than a step apart.
    const setup = testSetup('event', 'virus-scan');
    const first = runLoop(setup).ticks.stepS.findIndex((stepS) => stepS !== 1000 / 60 / 1000);
    expect(first).toBeGreaterThan(0);
    expect((await testRun('event', 'virus-scan')).firstDifferingTick).toBe(first + 1);
  });
});

describe('a recorded PC', () => {
  const timesMs = Float64Array.from({ length: 900 }, (_, i) => (i === 500 ? 120 : 7 + (i % 5)));
  const recorded = recordedPc('game', 'Game', timesMs);

  test('gives a loop its very frame times, once', async () => {
    const { startMs } = runLoop(testSetup('variable', recorded)).frames;
    expect(startMs).toHaveLength(900);
    for (const [frame, ms] of timesMs.entries()) {
      expect(startMs[frame] - (startMs[frame - 1] ?? 0)).toBeCloseTo(ms, 6);
    }
    const run = await testRun('variable', recorded);
    expect(run.maxMs).toBeCloseTo(120, 6);
    expect(run).toMatchObject({ gameSpeed: 1, busyShare: null });
  });

  test('holds back a loop that sleeps, too', async () => {
    const run = await testRun('fixed', recordedPc('slow', 'Slow', new Float64Array(300).fill(40)));
    expect(run.fps).toBeCloseTo(25, 1);
    expect((await testRun('fixed', recorded)).maxMs).toBeGreaterThan(100);
  });

  test('plays again until the ticks are done, with the state of any other machine', async () => {
    const run = await testRun('semi-fixed', recorded, { ticks: 1500 });
    expect(run.stateHash).toBe((await testRun('semi-fixed', 'tv', { ticks: 1500 })).stateHash);
  });

  test('whose times are in seconds is refused', () => {
    expect(() => recordedPc('s', 'S', Float64Array.of(0.016))).toThrow(/must be in milliseconds/);
  });
});

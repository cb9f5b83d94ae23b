import { expect, test } from 'vitest';
import { testRun, testSetup } from '../../../tests/support/lab.ts';
import { mean } from '../../common/statistics.ts';
import { runLoop } from '../run-loop.ts';
import { frameTimesMs } from '../timeline.ts';
import { Thread } from './thread.ts';
import { VirtualPc } from './virtual-pc.ts';

const pcWith = (machine) => new VirtualPc(testSetup('naive', machine).pc, 1);

function wakeTimes(machine, wait, delayMs, count) {
  const pc = pcWith(machine);
  const times = [];
  const next = () =>
    pc.page.host[wait](() => times.push(pc.page.thread.nowMs) < count && next(), delayMs);
  next();
  while (pc.step(1e6));
  return times.map((ms) => Number(ms.toFixed(6)));
}

test('a late frame callback runs at once, stamped with the refresh that it missed', () => {
  const pc = pcWith({ refreshHz: 100 });
  const { host, thread } = pc.page;
  const calls = [];
  const frame = (stampMs) => {
    calls.push([stampMs, Number(thread.nowMs.toFixed(1))]);
    thread.work(calls.length === 1 ? 25 : 1);
    host.display.request(frame);
  };
  host.display.request(frame);
  while (pc.step(45));
  expect(calls).toEqual([
    [10, 10],
    [30, 35.2],
    [40, 40],
  ]);
});

test('a cancelled callback or timer never runs', () => {
  const pc = pcWith({});
  const { host } = pc.page;
  host.display.cancel(host.display.request(() => {}));
  host.sleep(() => {}, 5)();
  expect(pc.step(1000)).toBe(false);
});

test('timeouts lose their fraction, and nested ones are stretched to 4 ms', () => {
  expect(wakeTimes({}, 'setTimer', 1.9, 7)).toEqual([1, 2, 3, 4, 5, 9, 13]);
});

test('timers wake on their grid, and late by the overshoot on average', () => {
  expect(wakeTimes({ timerGrainMs: 8 }, 'sleep', 9, 3)).toEqual([16, 32, 48]);
  expect(wakeTimes({ timerOvershootMs: 1 }, 'sleep', 9, 1000).at(-1) / 1000).toBeCloseTo(10, 1);
});

test('the clock moves in steps of its grain', () => {
  const { host, thread } = pcWith({ clockGrainMs: 2 }).page;
  thread.work(3.9);
  expect(host.now()).toBe(2);
  host.spinUntil(4.5);
  expect(host.now()).toBe(6);
});

test('threads on one core each get half of it while both work', () => {
  const [a, b] = [new Thread(), new Thread()];
  a.rival = b;
  b.rival = a;
  a.work(10);
  b.work(4);
  expect([a.nowMs, b.nowMs]).toEqual([14, 8]);
});

test('variable refresh shows each frame when it is done, up to its top rate', async () => {
  const slow = await testRun('variable', { sync: 'variable', refreshHz: 120, renderMs: 10 });
  expect(slow.animationErrorMs).toBeLessThan(0.05);
  expect(
    (await testRun('variable', { refreshHz: 120, renderMs: 10 })).animationErrorMs,
  ).toBeGreaterThan(1);
  expect((await testRun('variable', { sync: 'variable', refreshHz: 120 })).fps).toBeCloseTo(120, 1);
});

test('with vsync off, only the work limits the frame rate', async () => {
  expect((await testRun('variable', { sync: 'off' })).fps).toBeCloseTo(1000 / 5.5, 1);
});

test("the browser's own work lengthens each frame, and more so on a slower processor", async () => {
  const machine = { updateMs: 1, renderMs: 8, refreshHz: 144 };
  expect((await testRun('naive', machine)).fps).toBeCloseTo(1000 / 9.5, 1);
  expect((await testRun('naive', { ...machine, processorScore: 500 })).fps).toBeCloseTo(
    1000 / 10.4,
    1,
  );
});

test('frames that no refresh picks up are not counted as shown', async () => {
  const run = await testRun('ticks-and-frames', {});
  expect(run.fps).toBeGreaterThan(120);
  expect(run.shownFps).toBeCloseTo(60, 0);
});

test('a change of monitor changes the frame rate, and not the speed', async () => {
  const machine = { events: [{ type: 'monitor', atS: 10, refreshHz: 144 }] };
  const run = await testRun('semi-fixed', machine);
  expect(run.fps).toBeCloseTo((60 + 144) / 2, 0);
  expect(run.gameSpeed).toBe(1);
});

test('a debugger stop is clamped, and an async worker runs on through it', async () => {
  const machine = { events: [{ type: 'debugger', atS: 5, forS: 5 }] };
  expect(Math.abs((await testRun('semi-fixed', machine)).droppedMs - 4750)).toBeLessThan(50);
  expect((await testRun('async', machine)).ticks).toBeGreaterThan(1195);
});

test.each(['semi-fixed', 'async'])('%s drops an hour of sleep whole', async (loop) => {
  const machine = { events: [{ type: 'sleep', atS: 5, forS: 3600 }] };
  const run = await testRun(loop, machine, { seconds: 3610 });
  expect(Math.abs(run.ticks - 600)).toBeLessThan(4);
  expect(run.droppedMs / 1000).toBeCloseTo(3600, 0);
});

test('a run that ends during a sleep counts the time as lost', async () => {
  const run = await testRun('semi-fixed', { events: [{ type: 'sleep', atS: 10, forS: 60 }] });
  expect(run.gameSpeed).toBeCloseTo(0.5, 2);
  expect(run.fps).toBeCloseTo(30, 0);
});

test('a hot chip slows down, and a cap keeps it cooler', () => {
  const lastWorkMs = (options) => {
    const { frames } = runLoop(testSetup('variable', 'handheld', { seconds: 60, options }));
    return mean(frames.endMs.slice(-200)) - mean(frames.startMs.slice(-200));
  };
  expect(lastWorkMs({})).toBeGreaterThan(12.5 * 1.5);
  expect(lastWorkMs({ maxFps: 30 })).toBeLessThan(12.5 * 1.35);
});

test('every loop meets the same hitches', () => {
  const hitchTimesS = (loop) => {
    const timeline = runLoop(testSetup(loop, { hitchEveryS: 2, hitchMs: 200 }));
    const timesMs = frameTimesMs(timeline);
    return timeline.frames.startMs.filter((_, frame) => timesMs[frame] > 90).map((ms) => ms / 1000);
  };
  const [a, b] = [hitchTimesS('fixed'), hitchTimesS('semi-fixed')];
  expect(a.length).toBeGreaterThan(6);
  expect(b).toHaveLength(a.length);
  for (const [index, timeS] of a.entries()) expect(b[index]).toBeCloseTo(timeS, 1);
});

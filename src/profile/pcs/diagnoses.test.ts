import { expect, test } from 'vitest';
import { diagnose } from './diagnoses.ts';
import { framesOf } from './frames.ts';
import type { PcFrame } from './timeline.ts';

const REFRESH_MS = 1000 / 60;
const pc = { refreshHz: 60, sync: 'vsync' as const, events: [] };

type Step = Partial<PcFrame> & { timeMs: number };

function timeline(steps: Step[]) {
  let nowMs = 0;
  const frames = [...steps, { timeMs: 0 }].map(({ timeMs, ...rest }) => {
    const startMs = nowMs;
    nowMs += timeMs;
    return { startMs, costMs: 1, workMs: 2, stallMs: 0, passedMs: 0, ...rest };
  });
  return { realm: '', frames, longTurns: [], costMs: 0, laps: [] };
}

const times = (count: number, ...steps: Step[]): Step[] => Array(count).fill(steps).flat();
const busy = (timeMs: number, costMs = 1): Step => ({ timeMs, workMs: timeMs - 0.2, costMs });
const smooth = times(100, { timeMs: REFRESH_MS });

function found(steps: Step[], speed = 1) {
  return diagnose({ pc, frames: framesOf([timeline(steps)]), speed: { speed }, usualMs: 1 });
}

test.each<[string, Step[], number, string[]]>([
  ['a smooth game', smooth, 1, []],
  ['an even cap', times(50, { timeMs: 2 * REFRESH_MS }), 1, []],
  ['a timed game on a slow PC', times(50, busy(40)), 1, ['low-frame-rate']],
  ['a per-frame game on a slow PC', times(50, busy(40)), 0.42, ['slow-motion', 'low-frame-rate']],
  ['a per-frame game under a cap', times(50, { timeMs: 2 * REFRESH_MS }), 0.5, ['slow-motion']],
  ['a cap of 40', times(30, { timeMs: REFRESH_MS }, { timeMs: 2 * REFRESH_MS }), 1, ['uneven-cap']],
  ['frames that are merely very slow', times(20, busy(300)), 1, ['low-frame-rate']],
  ['catching up that succeeds', times(20, busy(300, 3)), 1, ['low-frame-rate']],
  ['a bounded spiral', times(20, busy(300, 15)), 0.8, ['spiral-of-death']],
  [
    'an unbounded spiral',
    [30, 60, 120, 240, 480, 960].map((timeMs) => busy(timeMs, timeMs / 30)),
    1,
    ['spiral-of-death'],
  ],
  ['one long frame', [...smooth, busy(400, 100), ...smooth], 1, ['stalls']],
])('%s', (_name, steps, speed, ids) => {
  expect(found(steps, speed).map(({ id }) => id)).toEqual(ids);
});

test('says whose a stall is', () => {
  const stalledBy = (step: Step) => found([...smooth, step, ...smooth])[0].detail;
  expect(stalledBy(busy(200))).toMatch(/200 ms at 1.7 s.*game's own work/);
  expect(stalledBy({ timeMs: 200, stallMs: 190 })).toMatch(/the PC, and not/);
});

test("advises spreading the work of a game's own stall", () => {
  expect(found([...smooth, busy(200), ...smooth])[0].fix).toMatch(/^Spread that work over/);
});

test('tells a game that goes by frames from one that clamps its step', () => {
  expect(found(times(50, busy(50)), 1 / 3)[0].detail).toMatch(/goes by frames/);
  expect(found(times(50, busy(50)), 2 / 3)[0].detail).toMatch(/clamped step/);
  expect(found(times(50, busy(300)), 2)[0].detail).not.toMatch(/goes by frames/);
});

test('a rest between pictures is no frame, but a stall is', () => {
  const lengths = (step: Step) => framesOf([timeline([step])]).map(({ timeMs }) => timeMs);
  expect(lengths({ timeMs: 2000, passedMs: 1983 })).toEqual([]);
  expect(lengths({ timeMs: 2000, passedMs: 1983, workMs: 1900 })).toEqual([2000]);
});

test('a wait for a busy worker is no rest', () => {
  const worker = { frames: [], longTurns: [{ startMs: 10, workMs: 680 }] };
  const page = timeline(times(2, { timeMs: 700, passedMs: 683 }));
  expect(framesOf([page, worker]).map(({ timeMs }) => timeMs)).toEqual([700]);
});

test('a frame that outlasts the run still counts', () => {
  const stuck = timeline(smooth);
  stuck.frames[100].workMs = 9000;
  expect(framesOf([stuck]).at(-1)?.timeMs).toBe(9000);
});

test('an uneven cap is named by its own rate, whatever stalls took from the average', () => {
  const capped = times(30, { timeMs: REFRESH_MS }, { timeMs: 2 * REFRESH_MS });
  const [uneven] = found([...capped, busy(400, 100), ...capped], 1);
  expect(uneven?.detail).toMatch(/^40 FPS does not divide 60 Hz/);
});

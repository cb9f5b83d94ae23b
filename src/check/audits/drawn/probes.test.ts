import { expect, test } from 'vitest';
import { judgeRuns } from '../../../../tests/support/drawn.ts';
import { followProbes } from '../../../measure/instruments/drawn/probes.ts';
import { Recorder } from '../../../measure/instruments/drawn/recorder.ts';

/** Judges a probe whose value is a function of the time in seconds and the number of the frame. */
function judgeProbe(valueAt) {
  return judgeRuns((hz) => {
    const session = { clock: { nowMs: 0 }, afterFrame: [] };
    const recorder = new Recorder(session.clock);
    followProbes({ session, recorder, settings: { probes: ['globalThis.probed'] } });
    for (let frame = 1; frame <= 6 * hz; frame++) {
      session.clock.nowMs = (1000 * frame) / hz;
      globalThis.probed = valueAt(frame / hz, frame);
      for (const listener of session.afterFrame) listener();
    }
    return recorder.report();
  });
}

test.each([
  ['a cooldown of eight frames', (_, frame) => Math.max(0, 9 - frame)],
  ['a score that changes twice', (_, frame) => 10 * Math.floor(frame / 150)],
  ['a score that changes once', (_, frame) => Number(frame > 100)],
  ['a flag that flips', (_, frame) => Math.floor(frame / 20) % 2],
])('finds %s', (_name, valueAt) => {
  const { findings } = judgeProbe(valueAt);
  expect(findings).toMatchObject([{ channel: 'value', cause: 'per-frame', count: 1 }]);
  expect(findings[0].rates.at(-1).speed).toBeCloseTo(4, 0);
});

test.each([
  ['a cooldown of 140 ms', (timeS) => Math.min(0.14, Math.max(0, 1.14 - timeS))],
  ['a score that changes once', (timeS) => Number(timeS > 2.51)],
  [
    'a score that changes twice in quick succession',
    (timeS) => Number(timeS > 1) + Number(timeS > 1.1),
  ],
  ['a flag that flips', (timeS) => Math.floor(3 * timeS) % 2],
  ['a value that changes on every frame', (timeS) => timeS],
])('compares %s by time, and finds no fault', (_name, valueAt) => {
  expect(judgeProbe(valueAt)).toMatchObject({
    findings: [],
    compared: ['probe globalThis.probed'],
  });
});

test('one change does not vouch for a game', () => {
  expect(judgeProbe((timeS) => Number(timeS > 2.51)).verdict).toBe('inconclusive');
});

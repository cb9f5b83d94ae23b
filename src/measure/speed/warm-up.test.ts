import { expect, test } from 'vitest';
import { recordDots } from '../../../tests/support/drawn.ts';
import { judge } from '../../check/audits/drawn/judge.ts';
import { OTHER_RATES_HZ } from '../rates.ts';
import { toRun } from './subjects.ts';
import { hasWarmedUp, warmUpTrial } from './warm-up.ts';

/** A round in which a dot falls. Like Phaser, it holds its first steps and averages the last ten. */
const round = (heldFrames, roundS) => () => {
  const history = Array(10).fill(1 / 60);
  let [frames, timeS] = [0, 0];
  return (dt) => {
    history[frames % 10] = frames++ < heldFrames ? Math.min(dt, 1 / 60) : dt;
    timeS += history.reduce((a, b) => a + b) / 10;
    return timeS < roundS ? [[0, 100 * timeS + 40 * timeS ** 2]] : [];
  };
};

function runsOf(game) {
  const [base, ...rates] = [60, ...OTHER_RATES_HZ].map((hz) =>
    toRun(hz, recordDots(game, hz).tracks),
  );
  const trial = warmUpTrial(base, rates);
  const tracks = trial && recordDots(game, trial.hz, trial).tracks;
  return { base, rates, settled: trial && toRun(trial.hz, tracks, undefined, trial.fromMs) };
}

test.each([1.2, 1.8, 6])('a warm-up is no fault in a round of %s s', (roundS) => {
  const { base, rates, settled } = runsOf(round(120, roundS));
  expect(hasWarmedUp(base, rates, settled)).toBe(true);
  const runs = { base, control: base, rates: rates.with(0, settled), foreignClocks: [] };
  const { verdict, rates: speeds } = judge({ ...runs, keepsPath: () => false });
  expect(verdict).toBe('independent');
  expect(speeds[0].speed).toBeCloseTo(1, 1);
});

test.each([1.2, 1.8, 6])('a step that is held for ever is found in a round of %s s', (roundS) => {
  const { base, rates, settled } = runsOf(round(Infinity, roundS));
  expect(hasWarmedUp(base, rates, settled)).toBe(false);
});

test.each([
  ['keeps its speed', (dt) => dt],
  ['moves by the frame', () => 1 / 60],
  ['limits its step to 1/50 s', (dt) => Math.min(dt, 1 / 50)],
])('no run is asked for a game that %s', (_name, stepOf) => {
  const game = () => {
    let x = 0;
    return (dt) => {
      x += 100 * stepOf(dt);
      return [[x, 0]];
    };
  };
  expect(runsOf(game).settled).toBeUndefined();
});

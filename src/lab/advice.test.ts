import { expect, test } from 'vitest';
import { testRun } from '../../tests/support/lab.ts';
import { MODEL_NAMES } from '../loop/index.ts';
import { adviceOn, advisedCode } from './advice.ts';
import { recordedPc } from './recorded.ts';

const scoreboardOf = (machines, options = {}) =>
  Promise.all(machines.flatMap((pc) => MODEL_NAMES.map((loop) => testRun(loop, pc, { options }))));
const plain = (text) => text.replaceAll('\u00A0', ' ');

test('the best loop for a machine is not one that merely happens to suit it', async () => {
  const scoreboard = await scoreboardOf(['office', 'low-end']);
  expect(scoreboard[0]).toMatchObject({ loop: 'naive', diagnoses: [] });
  expect(adviceOn('office', scoreboard)).toMatchObject({
    best: { loop: 'semi-fixed' },
    isClean: true,
    whyNot: [],
  });
  const others = scoreboard.filter(({ loop }) => loop !== 'semi-fixed');
  expect(adviceOn('office', others).best.loop).toBe('async');
});

test('each faster loop is given the reason why it lost', async () => {
  const { whyNot } = adviceOn('low-end', await scoreboardOf(['low-end']));
  expect(whyNot.map((line) => plain(line).replace(/ \(\d+ FPS\)/g, ''))).toEqual([
    'async: as good, but your updates must move to a worker.',
    expect.stringMatching(/^(fixed, naive|naive, fixed): speed follows the machine\.$/),
    'variable: tunnelling.',
  ]);
});

test.each([
  [
    'one stall',
    Array(600)
      .fill(1000 / 60)
      .with(300, 1000),
  ],
  ['3 FPS', Array(60).fill(333)],
])('a capture of %s is no reason to use async', async (_name, frameTimesMs) => {
  const pc = recordedPc('run', 'Run', Float64Array.from(frameTimesMs));
  const { best, isClean, whyNot } = adviceOn('run', await scoreboardOf([pc]));
  expect([best.loop, isClean]).toEqual(['semi-fixed', false]);
  expect(whyNot.join()).toMatch(
    /async \(\d+.FPS\): a capture cannot show how its worker would run/,
  );
});

test('async is advised with its price, its frame rate, and the reason why each other lost', async () => {
  const { best, reason, isClean, whyNot } = adviceOn(
    'test',
    await scoreboardOf([{ renderMs: 270 }]),
  );
  expect([best.loop, isClean]).toEqual(['async', false]);
  expect(plain(reason)).toMatch(/must move to a worker.*4 FPS is still too few/);
  for (const loop of ['naive', 'fixed', 'variable', 'semi-fixed']) {
    expect(whyNot.join(' ')).toMatch(new RegExp(`(^| )${loop} \\(`));
  }
});

test('the tick rate that is advised is not then blamed for what it does to our scene', async () => {
  const { reason } = adviceOn('too-slow', await scoreboardOf(['too-slow']));
  const tickRate = Number(/Lower tickRate to (\d+)/.exec(reason)[1]);
  const { best } = adviceOn('too-slow', await scoreboardOf(['too-slow'], { tickRate }));
  expect(best.tunnelled).toBeGreaterThan(0);
  expect(best).toMatchObject({ loop: 'semi-fixed', diagnoses: [] });
});

test.each([
  ['too-slow', {}, /Lower tickRate to (\d+)/, (rate) => `  tickRate: ${rate},`],
  ['battery', { maxFps: 60 }, /capMode: '(even)'/, () => "  maxFps: 60,\n  capMode: 'even',"],
])('the code for %s with %j holds the fix that is advised', async (pc, options, fix, code) => {
  const { best, reason } = adviceOn(pc, await scoreboardOf([pc], options));
  expect(advisedCode(best)).toContain(code(reason.match(fix)[1]));
  expect(advisedCode(best)).toContain(`model: '${best.loop}'`);
});

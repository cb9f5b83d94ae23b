import { describe, expect, test } from 'vitest';
import { checkScript } from '../../../../tests/support/check.ts';

/** `body` is line 3. */
async function risksOf(body, id) {
  const { risks } = await checkScript(`let t = 0, owed = 0.005, at = 0, eye = 0, gold = 0
    function frame(dt) { const clamped = Math.min(dt, 0.25)
      ${body}
    }`);
  return risks.filter((risk) => risk.id === id);
}

describe('a time jump', () => {
  test.each([
    ['an unclamped step', 'at += 90 * dt; dot(at)', /hidden tab, the dot leaps 270\d px/],
    ['a step that skips only long gaps', 'if (dt < 5) at += 90 * dt; dot(at)', /stall of 1 s/],
    [
      'catching up without a bound',
      'for (owed += dt; owed > 0; owed -= 0.02) at += 1.3; dot(at)',
      /30 s of the game are played at once/,
    ],
    ['a step that turns NaN', 'at += Math.sqrt(2 - dt) * clamped * 70; dot(at)', /NaN/],
  ])('is the risk of %s', async (_name, body, summary) => {
    expect(await risksOf(body, 'time-jump')).toMatchObject([
      { file: 'game.js', line: 3, summary: expect.stringMatching(summary) },
    ]);
  });

  test('is placed where a position leaps, and not where a speed does', async () => {
    const { risks } = await checkScript(`let speed = 0, x = 0
      function frame(dt) {
        speed += 90 * dt
        x += 45 * dt
        dot(2 * x)
      }`);
    expect(risks).toMatchObject([{ id: 'time-jump', line: 4 }]);
  });

  test.each([
    ['a clamped step', 'at += 90 * clamped; dot(at)'],
    ['a clamped fall', 'gold += 900 * clamped; at += gold * clamped; dot(0, at)'],
    ['a clamped step that wraps', 'at = (at + 200 * clamped) % 205; dot(at)'],
    ['an idle game', "gold += 7 * dt; t += dt; write('Gold ' + gold); dot(Math.sin(t) * 99)"],
  ])('is no risk of %s', async (_name, body) => {
    expect(await risksOf(body, 'time-jump')).toEqual([]);
  });
});

describe('judder', () => {
  const stepping = (hz) => `for (owed += clamped; owed >= 1 / ${hz}; owed -= 1 / ${hz}) at += 6;`;

  test.each([
    ['by itself', `${stepping(60)} dot(at)`, 'by 6 px at 75 and 144 Hz'],
    ['at 50 ticks', `${stepping(50)} dot(at)`, 'at 30, 60, 75, 120, 144 and 240 Hz'],
    [
      'against a smooth camera',
      `${stepping(60)} eye += (at - eye) * (1 - Math.exp(-6 * clamped)); dot(at - eye)`,
      'by 6 px at 75, 120, 144 and 240 Hz',
    ],
  ])('is measured for a fixed step drawn %s', async (_name, body, words) => {
    expect(await risksOf(body, 'judder')).toMatchObject([
      { line: 3, summary: expect.stringContaining(words) },
    ]);
  });

  test.each([
    ['blended', `${stepping(60)} dot(at + owed * 360)`],
    ['meant to be seen, on a grid', `${stepping(8)} dot(at)`],
    ['only rounded to coarse pixels', 'at += 60 * clamped; dot(4 * Math.round(at))'],
  ])('is no risk where steps are %s', async (_name, body) => {
    expect(await risksOf(body, 'judder')).toEqual([]);
  });
});

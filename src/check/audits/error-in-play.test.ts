import { expect, test } from 'vitest';
import { evidenceOf } from '../../../tests/support/check.ts';
import { audit } from './index.ts';

const ERROR = 'ReferenceError: track is not defined';

async function resultOf(source) {
  const evidence = await evidenceOf(source, {}, ({ drawn, problems }) => {
    const path = { timesMs: [1500], values: [1] };
    drawn[0]?.signals.push({ id: 'error', kind: 'error', name: `Uncaught ${ERROR}`, path });
    Object.assign(problems, {
      errors: [`${ERROR} (game.js:1:5)`],
      blocked: ['https://ads.invalid/track.js'],
      lostScripts: ['https://ads.invalid/track.js'],
    });
  });
  return audit(evidence).result;
}

test('an error in play leads the result, with its line and the script that it lacked', async () => {
  const { summary } = await resultOf('let x = 0; function frame(dt) { dot((x += 99 * dt)); }');
  expect(summary).toMatch(
    `After 1.5 s of play, the game threw ${ERROR} (game.js:1), perhaps since its script https://ads.invalid/track.js was blocked. `,
  );
});

test('a game that dies of it does not pass', async () => {
  const result = await resultOf(
    'let x = 0; function frame(dt, now) { if (now < 1500) dot((x += 99 * dt)); }',
  );
  expect(result).toMatchObject({
    verdict: 'inconclusive',
    summary: expect.stringContaining('Nothing moved after that'),
  });
});

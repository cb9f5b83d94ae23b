import { expect, test } from 'vitest';
import { evidenceOf } from '../../../../tests/support/check.ts';
import { auditChanges } from './index.ts';

const SHOOTER = `let shots = [], wait = 0, x = 0, h = 0, up = 0;
function frame(dt) {
  if (--wait <= 0) { wait = 12; shots.push({ x: 0 }); sound('shot'); }
  shots = shots.filter((shot) => (shot.x += 9) < 500);
  for (const shot of shots) dot(shot.x, 40, 'shot');
  if (h <= 0) up = 16;
  up -= 1;
  h += up;
  dot((x += 2), 300 - h, 'hero');
}`;

async function changesAfter(source, edit) {
  const original = await evidenceOf(source, { scope: 'speed' });
  const edited = await evidenceOf(edit(source), { scope: 'speed', original });
  return auditChanges(original, edited).changes.map(({ summary }) => summary);
}

test('an edit that keeps the game as it was at 60 Hz changes nothing', async () => {
  const timed = (source) =>
    source.replace('x += 2', 'x += 120 * dt').replace('x += 9', 'x += 540 * dt');
  expect(await changesAfter(SHOOTER, timed)).toEqual([]);
});

test('a gun that has stopped firing is told by its shots and its sound', async () => {
  const jammed = (source) => source.replace('--wait <= 0', '(wait -= dt * 61) === 0 || x === 0');
  expect(await changesAfter(SHOOTER, jammed)).toEqual([
    'The number of times that the shot appears fell from 15 to 1.',
    'The number of times that the sound shot plays fell from 15 to 1.',
  ]);
});

test('a jump that has lost a tenth of its height is told by its place', async () => {
  const lower = (source) => source.replace('up = 16', 'up = 15').replace('h <= 0', 'x % 64 === 0');
  const [change, ...others] = await changesAfter(SHOOTER, (source) =>
    lower(source).replace('h += up', 'h = Math.max(0, h + up)'),
  );
  expect(change).toMatch(/^After 0\.\d s, the hero is at y = \d+, where it was at y = \d+\.$/);
  expect(others).toEqual([]);
});

test('what the least edit sends another way is no change', async () => {
  const pendulum = `let a = 2, b = 2.5, va = 0, vb = 0;
  function frame(dt) {
    for (let i = 0; i < 8; i++) {
      va += (-60 * Math.sin(a) + 90 * Math.sin(b - a)) * dt / 8;
      vb += (-60 * Math.sin(b) + 90 * Math.sin(a - b)) * dt / 8;
      a += va * dt / 8 + (random() - 0.5) / 90;
      b += vb * dt / 8;
    }
    dot(300 + 200 * Math.sin(a), 300 + 200 * Math.cos(b), 'bob');
  }`;
  expect(await changesAfter(pendulum, (source) => `random();\n${source}`)).toEqual([]);
});

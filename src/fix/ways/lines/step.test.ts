import { describe, expect, test } from 'vitest';
import { locate, scriptsOf } from '../../../measure/code/locate.ts';
import { Draft } from '../../draft.ts';
import { clockFor } from './frame-clock.ts';
import { rewriteStep } from './step.ts';

const SECONDS = 4;
const SETUP = `let x = 0, v = 500, n = 0, fired = 0; const sheet = [0, 1, 2, 3];
  const lerp = (a, b, k) => a + (b - a) * k;
  const ship = { moveBy(dx, dy) { x += dx + dy }, update() { x++ } };
  const world = { step(seconds) { x += 100 * seconds } };`;

const gameOf = (body) => `${SETUP}\nfunction frame(dt) { ${body} }`;

/** Rewrites the step that `▸` marks. */
function rewrite(body, cause, kind = 'step') {
  const text = gameOf(body).replace('▸', '');
  const offset = gameOf(body).indexOf('▸');
  const located = locate(scriptsOf(text, 'game.js'), offset, { start: offset, end: offset }, kind);
  const [draft, file] = [new Draft(), { text }];
  for (const edit of rewriteStep(located, { cause }, 'frameClock.frames').edits) {
    draft.replace(file, edit);
  }
  return draft.edit(file).toString();
}

/** The game's values after each half second, on a clock that shares nothing with the check's. */
function play(source, hz) {
  let waiting = [];
  const run = new Function(
    'requestAnimationFrame',
    `${clockFor(source)}\n${source}\nreturn (dt) => (frame(dt), { x, v, fired })`,
  )((callback) => waiting.push(callback));
  const refresh = (count) => {
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(5 + (count * 1000) / hz);
  };
  refresh(0);
  const seen = [];
  for (let count = 1; count <= hz * SECONDS; count++) {
    refresh(count);
    const values = run(1 / hz);
    if (count % (hz / 2) === 0) seen.push(values);
  }
  return seen;
}

function largestGap(ours, theirs) {
  return Math.max(
    ...ours.flatMap((values, at) =>
      Object.keys(values).map((name) => Math.abs(values[name] - theirs[at][name])),
    ),
  );
}

describe.each([
  ['per-frame', '▸x += 2'],
  ['per-frame', '▸x -= v / 100 + 1.5'],
  ['per-frame', '▸v = Math.max(100, v - 2.5)'],
  ['per-frame', '▸x = (x + 3.5) % 1000'],
  ['per-frame', 'const next = ▸x + 1.5; if (v) x = next'],
  ['per-frame', 'ship.▸moveBy(2, 0)', 'call'],
  ['per-frame', 'world.▸step(1 / 60)', 'call'],
  ['per-frame-friction', '▸v *= 0.98'],
  ['per-frame-friction', '▸v *= 1 - 0.03'],
  ['per-frame-friction', '▸v -= v * 0.02'],
  ['per-frame-friction', '▸x = x * 0.92 - v * 0.08'],
  ['per-frame-friction', '▸x = x * 0.9 + 30'],
  ['per-frame-easing', '▸x += (v - x) * 0.05'],
  ['per-frame-easing', '▸x -= (x - v) / 20'],
  ['per-frame-easing', '▸x = lerp(x, v, 0.05)'],
  ['per-frame-easing', '▸x = x * 0.95 + v * 0.05'],
  ['frame-counter', 'if (++▸n % 45 === 0) fired++'],
  ['frame-counter', '▸n++; if (n % 7 === 0) fired++'],
  ['frame-counter', '▸n++; if (n >= 7) { n = 0; fired++ }'],
  ['frame-counter', 'if (--▸n <= 0) { n = 13; fired++ }'],
  ['frame-counter', 'if (n > 0) ▸n--; if (n === 0) { n = 13; fired++ }'],
  ['frame-counter', '▸n = (n + 1) % 4; x = sheet[n]'],
])('%s in %s', (cause, body, kind) => {
  const original = gameOf(body).replace('▸', '');
  const wanted = play(original, 60);

  test('does at every rate what it did at 60 Hz, once rewritten', () => {
    expect(largestGap(play(original, 144), wanted)).toBeGreaterThan(1);
    // An event may fall in the next frame.
    const slack = body.includes('fired') ? 1 : 1e-6;
    expect(largestGap(play(rewrite(body, cause, kind), 60), wanted)).toBeLessThan(1e-6);
    for (const hz of [30, 144, 240]) {
      const gap = largestGap(play(rewrite(body, cause, kind), hz), wanted);
      expect(gap, `${hz} Hz`).toBeLessThanOrEqual(slack);
    }
  });
});

test.each([
  ['per-frame', '▸x += Math.min(v - x, 3)', 'must be scaled inside'],
  ['per-frame', '▸x += 0.5; if (x === 10) fired++', 'one exact value'],
  ['per-frame', 'ship.▸update()', 'not known what sets the step', 'call'],
  ['per-frame-friction', '▸x = x * v + 3', 'comes to rest'],
  ['per-frame-easing', '▸x += (v - x) * 1.5', 'past its goal'],
  ['frame-counter', '▸n++; if (n === 100) fired++', 'exactly one step a frame'],
  ['frame-counter', '▸n++; if (n % 10 === 3) fired++', 'exactly one step a frame'],
  ['frame-counter', '▸n++; x = sheet[n]', 'an index'],
  ['frame-cap', '▸x += 2', 'a fault of this kind'],
])('declines %s in %s', (cause, body, reason, kind) => {
  expect(() => rewrite(body, cause, kind)).toThrow(reason);
});

test.each([
  ['▸n++; if (n > 100) n = 100; x = n', 100],
  ['▸n++; if (n > 99) n = 100; x = n', 100],
  ['▸n--; if (n < -50) n = -50; x = n', -50],
])('a clamp stays a clamp: %s', (body, limit) => {
  const patched = rewrite(body, 'frame-counter');
  expect([20, 30, 144].map((hz) => play(patched, hz).at(-1).x)).toEqual([limit, limit, limit]);
});

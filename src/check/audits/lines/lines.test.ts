import { describe, expect, test } from 'vitest';
import { checkScript, evidenceOf } from '../../../../tests/support/check.ts';
import { lineRemarks } from '../../line-wording.ts';
import { audit } from '../index.ts';

const ENGINE = `
class Vector {
  constructor(x = 0, y = 0) { this.x = x; this.y = y }
  copy(v) { this.x = v.x; this.y = v.y; return this }
  add(v) { this.x += v.x; this.y += v.y; return this }
  plus(v) { return new Vector(this.x + v.x, this.y + v.y) }
  lerp(v, k) { this.x += (v.x - this.x) * k; this.y += (v.y - this.y) * k; return this }
  nudge(by) { return this.add({ x: by, y: 0 }) }
  times(a, b) { const ax = a.x, ay = a.y; this.x = ax * b.x - ay * b.y + 0; this.y = ay * b.x + ax * b.y + 0 }
  turn(by) { this.times(this, { x: Math.cos(by), y: Math.sin(by) }) }
}
const info = { frame: 0, version: 0 }, shown = { version: 0, x: 0 }
function render(x) {
  info.frame++; info.version++
  if (shown.version !== info.version) Object.assign(shown, { x, version: info.version })
  dot(shown.x, 900, 'rendered')
}`;

/** A game that is right but for `body`, which is line 3 and may be run at a smoothed step. */
function game(setup, body, isSmoothed = false) {
  const smoothing =
    'past.push(dt); past = past.slice(-10); dt = past.reduce((a, b) => a + b) / past.length;';
  return `let t = 0, past = [], x = 0, y = 0, v = 0, n = 0; const o = { x: 0, y: 0, v: 0 }; ${setup}
    function frame(dt, now) { ${isSmoothed ? smoothing : ''} t += dt; render(t * 80)
      ${body}
    }`;
}

const check = (...parts) => checkScript(game(...parts), { engine: ENGINE });
const confirmedIn = ({ lines }) => lines.filter(({ status }) => status === 'confirmed');

const FAULTS = [
  [
    'a fade that ends at a limit',
    'v = 1',
    'v = Math.max(0, v - 0.011); dot(v * 300)',
    'v = Math.max(0, v - 0.011)',
    'per-frame',
  ],
  [
    'a fade that its setter stops',
    'v = 1; const fade = { get alpha() { return v }, set alpha(to) { v = Math.max(0, to) } }',
    'fade.alpha -= 0.01; dot(v * 300)',
    'fade.alpha -= 0.01',
    'per-frame',
  ],
  [
    'a list that is mapped',
    'let xs = [0, 300]',
    'xs = xs.map((at) => at + 2); dot(xs[0])',
    'xs.map((at) => at + 2)',
    'per-frame',
  ],
  [
    'state that is copied',
    'let s = { x: 0 }',
    's = { ...s, x: s.x + 2 }; dot(s.x)',
    '{ ...s, x: s.x + 2 }',
    'per-frame',
  ],
  [
    'a turn made through an alias',
    'const arm = new Vector(200, 0)',
    'arm.turn(0.02); dot(arm.x, arm.y)',
    'arm.turn(0.02)',
    'per-frame',
  ],
  ['a constant step', '', 'x += 2; dot(x)', 'x += 2', 'per-frame'],
  ['a step that wraps', '', 'x = (x + 3) % 200; dot(x)', 'x = (x + 3) % 200', 'per-frame'],
  ['gravity', 'v = -500', 'v += 6; y += v * dt; dot(0, y)', 'v += 6', 'per-frame'],
  ['friction', 'v = 900', 'v *= 0.97; x += v * dt; dot(x)', 'v *= 0.97', 'per-frame-friction'],
  [
    'friction beside a push',
    '',
    'v = (v + 900 * dt) * 0.95; x += v * dt; dot(x)',
    'v = (v + 900 * dt) * 0.95',
    'per-frame-friction',
  ],
  [
    'easing after a moving goal',
    '',
    'x += (t * 300 - x) * 0.05; dot(x)',
    'x += (t * 300 - x) * 0.05',
    'per-frame-easing',
  ],
  [
    'easing through a local',
    '',
    'const gap = 400 - x; x = x + gap * 0.03; dot(x)',
    'x = x + gap * 0.03',
    'per-frame-easing',
  ],
  [
    'easing in an engine',
    'const eye = new Vector()',
    'eye.lerp({ x: t * 300, y: 0 }, 0.05); dot(eye.x)',
    'eye.lerp({ x: t * 300, y: 0 }, 0.05)',
    'per-frame-easing',
  ],
  [
    'a vector made anew',
    'o.at = new Vector()',
    'o.at = o.at.plus({ x: 2, y: 0 }); dot(o.at.x)',
    'o.at = o.at.plus({ x: 2, y: 0 })',
    'per-frame',
  ],
  [
    'a setter',
    'o.setX = (to) => { o.x = to }',
    'o.setX(o.x + 2); dot(o.x)',
    'o.setX(o.x + 2)',
    'per-frame',
  ],
  [
    'a length in a style',
    'o.left = "0px"',
    'o.left = parseFloat(o.left) + 1.5 + "px"; dot(parseFloat(o.left))',
    'o.left = parseFloat(o.left) + 1.5 + "px"',
    'per-frame',
  ],
  ['a score in text', '', 'n += 0.1; write("Score " + Math.floor(n))', 'n += 0.1', 'per-frame'],
  ['a cooldown', '', 'if (--n <= 0) { n = 20; y++ } write("Shots " + y)', '--n', 'frame-counter'],
  [
    'every so many frames',
    '',
    'if (++n % 15 === 0) x += 20; dot(x)',
    '++n % 15 === 0',
    'frame-counter',
  ],
  [
    'the frame time in a fixed step',
    '',
    'for (v += dt; v >= 1 / 60; v -= 1 / 60) x += 100 * dt; dot(x)',
    'x += 100 * dt',
    'frame-time-in-fixed-step',
  ],
];

describe.each([false, true])('with a smoothed step: %s', (isSmoothed) => {
  test.each(FAULTS)(
    'names %s, and finds nothing else wrong',
    async (_name, setup, body, code, cause) => {
      const result = await check(setup, body, isSmoothed);
      expect(confirmedIn(result)).toMatchObject([{ file: 'game.js', line: 3, code, cause }]);
      expect(result).toMatchObject({ verdict: 'dependent', remainder: { verdict: 'independent' } });
    },
  );

  test.each([
    [
      'timed friction and easing',
      'v = 900',
      'v *= 0.2 ** dt; x += v * dt; y += (x - y) * (1 - Math.exp(-4 * dt)); dot(x, y)',
    ],
    [
      'steps out of an accumulator',
      '',
      'for (v += dt; v >= 0.02; v -= 0.02) { x += 3; n++; o.v *= 0.9 } dot(x, n)',
    ],
    ['a frame counter on show', '', 'n++; write("Frame " + n)'],
    [
      'an FPS meter with no label',
      '',
      'n++; if (now - y >= 1000) { o.v = n; n = 0; y = now } write("" + o.v)',
    ],
    ['an average of the frame rate', '', 'v += (1 / dt - v) * 0.1; write("" + Math.round(v))'],
    ['a sum made anew', '', 'n = 0; for (const part of [1, 2, t]) n += part; dot(n * 50)'],
    [
      'a scratch vector',
      'const goal = new Vector()',
      'goal.copy({ x: t * 50, y: 0 }).add({ x: 5, y: 9 }); dot(goal.x, goal.y)',
    ],
    ['an offset that is taken back', '', 'x += 70 * dt; x += 8; dot(x); x -= 8'],
    [
      'a random generator of its own',
      'n = 7',
      'n = (n * 16807) % 2147483647; v = (v + 0x6d2b79f5) | 0; write("" + (n % 6) + (v & 3))',
    ],
    [
      'a scratch value made a unit',
      '',
      'o.v = Math.sin(t * 3) * 0.4 + 1.1; o.y = t; o.v *= 0.9; o.y *= 1 / Math.hypot(o.v, o.y); dot(o.v * 99, o.y * 99)',
    ],
    [
      'a fixed step that often rests',
      'o.v = 1',
      'for (v += dt; v >= 0; v -= 1 / 60) if (random() < 0.7) o.v *= 0.99; dot(o.v * 500)',
    ],
    ['a clamp', '', 'v += 300 * dt; v = Math.max(-200, Math.min(v, 200)); x += v * dt; dot(x)'],
  ])('passes %s', async (_name, setup, body) => {
    expect(await check(setup, body, isSmoothed)).toMatchObject({
      verdict: 'independent',
      lines: [],
    });
  });
});

test('names a rounded step, and one behind a frame limiter', async () => {
  const rounded = await check('', 'x += Math.round(240 * dt); dot(x)');
  expect(rounded.lines).toMatchObject([{ cause: 'rounding', code: 'x += Math.round(240 * dt)' }]);
  const capped = await check('', 'if (now - y >= 1000 / 60) { y = now; x += 3 } dot(x)');
  expect(capped.lines).toMatchObject([{ cause: 'frame-cap', code: 'x += 3' }]);
  expect([rounded, capped].map(({ remainder }) => remainder.verdict)).toEqual([
    'independent',
    'independent',
  ]);
});

test.each([
  [
    'of its own',
    'function move(body, by) { body.x += by }',
    'move(a, 90 * dt)',
    'move(b, 2)',
    'game.js:1',
  ],
  ['two calls into an engine', '', 'a.nudge(90 * dt)', 'b.nudge(2)', 'node_modules/engine.js:5'],
  ['on one value', '', 'b.nudge(90 * dt)', 'b.nudge(2)', 'node_modules/engine.js:5'],
])('names the wrong caller of a shared helper %s', async (_name, helper, right, wrong, via) => {
  const result = await check(
    `const a = new Vector(), b = new Vector(); ${helper}`,
    `${right}\n${wrong}\ndot(a.x, 0, 'a'); dot(b.x, 0, 'b')`,
  );
  expect(result.lines).toMatchObject([{ line: 4, code: wrong, via, status: 'confirmed' }]);
  expect(result.findings).toMatchObject([{ lines: ['game.js:4'] }]);
  expect(result.remainder.verdict).toBe('independent');
});

test('takes no fading value for a meter, though it passes through the length of a frame', async () => {
  const result = await check('v = 0.25', 'v *= 0.97; write("Turbo " + v * 1e4)');
  expect(confirmedIn(result)).toMatchObject([{ code: 'v *= 0.97' }]);
});

test('names a line that the fastest runs are over before they reach', async () => {
  const result = await check('', 'n++\nif (n < 200 && t > 1.5) y += 3; dot(0, y)');
  expect(result.lines).toContainEqual(
    expect.objectContaining({ code: 'y += 3', status: 'confirmed' }),
  );
});

test('neither confirms a line nor passes a game that stops repeating itself', async () => {
  let runs = 0;
  const evidence = await evidenceOf(
    game('', 'o.unseen = (o.unseen ?? 0) + 0.5'),
    { engine: ENGINE },
    (recording) => {
      if (++runs > 9) for (const { sums } of recording.digest) sums.dot[3] += 1;
    },
  );
  expect(audit(evidence).result).toMatchObject({
    verdict: 'inconclusive',
    lines: [{ status: 'suspected' }],
    summary: expect.stringContaining('the same way twice'),
  });
});

test('lists a line once, with all of its faults', async () => {
  const result = await check('o.x = 500; o.y = 900', 'o.x *= 0.98; o.y *= 0.98; dot(o.x, o.y)');
  expect(result.lines).toMatchObject([{ code: 'o.x *= 0.98; o.y *= 0.98', faultySteps: [{}, {}] }]);
});

test("takes the counter that ends an engine's warm-up for no fault", async () => {
  const body =
    'y += n++ < 120 ? Math.min(dt, 1 / 60) : dt; write(String(Math.floor(y * 60 - 1e-12)))';
  expect(await check('', body)).toMatchObject({ verdict: 'independent', lines: [] });
});

test('takes an accumulator that is fed a median of frame times for no fault', async () => {
  const engine = `const times = [], run = { owed: 0, x: 0 }
    function frame(dt) {
      times.push(dt)
      run.owed += times.toSorted((a, b) => a - b)[times.length >> 1]
      for (; run.owed >= 1 / 60; run.owed -= 1 / 60) run.x += 2
      dot(run.x)
    }`;
  expect(await checkScript('', { engine })).toMatchObject({ verdict: 'independent', lines: [] });
});

test('names what moves a body, and not the line that keeps its picture up with it', async () => {
  const { lines } = await checkScript(`const body = { x: 0 }, mesh = { x: 0 }
    function frame() {
      body.x += 2
      const gap = body.x - mesh.x
      mesh.x += gap
      dot(mesh.x)
    }`);
  expect(lines.map(({ code }) => code)).toEqual(['body.x += 2']);
});

test('says why it clears a line whose scaling would slow a game that keeps its speed', async () => {
  const result = await checkScript(`let frames = 0, time = 0, x = 0
    function frame(dt) {
      frames++
      time += dt
      dot(x += 60 * dt * Math.min(2, (frames * dt) / time))
    }`);
  expect(result).toMatchObject({ verdict: 'independent', lines: [] });
  expect(result.notes.join()).toMatch(/counted by the frame at \S+:3\. .* taken to be meant/);
});

test("takes an engine's tick number for no fault, and its frame count that a game steps by for one", async () => {
  const engine =
    'const clock = { tick: 0, last: 0 }\nfunction tick() { clock.last = clock.tick; clock.tick++ }';
  const steady =
    'let x = 0; function frame(dt) { tick(); dot(x += dt * (clock.last === clock.tick - 1 || x < 50 ? 60 : 0)) }';
  expect(await checkScript(steady, { engine })).toMatchObject({
    verdict: 'independent',
    lines: [],
  });
  const counted = await checkScript(
    'function frame() { tick(); write("Lap " + Math.floor(clock.tick / 30)) }',
    { engine },
  );
  expect(confirmedIn(counted)).toMatchObject([{ code: 'tick()', via: 'node_modules/engine.js:2' }]);
});

test('names a helper that forgot its time step, and not its caller', async () => {
  const result = await check(
    'function move(body, speed, dt) { body.x += speed }',
    'move(o, 2, dt); dot(o.x)',
  );
  expect(result.lines).toMatchObject([{ line: 1, code: 'body.x += speed' }]);
});

test('names a fault in the engine as that', async () => {
  const engine =
    'const eye = { x: 0 }\nfunction frame() { eye.x += (500 - eye.x) * 0.02; dot(eye.x) }';
  expect((await checkScript('', { engine })).lines).toMatchObject([
    {
      file: 'node_modules/engine.js',
      line: 2,
      inEngine: true,
      summary: expect.stringMatching(/^In the engine/),
    },
  ]);
});

test('only suspects a line that changes nothing on show, and still passes the game', async () => {
  expect(await check('', 'o.difficulty = (o.difficulty ?? 1) + 0.01')).toMatchObject({
    verdict: 'independent',
    lines: [{ status: 'suspected' }],
  });
});

test('finds the one wrong line behind a crowd of right steps', async () => {
  const setup = 'const all = Array.from({ length: 450 }, () => new Vector()), hero = new Vector()';
  const result = await check(
    setup,
    'for (const one of all) one.nudge(dt)\nhero.nudge(2); write("" + hero.x)',
  );
  expect(confirmedIn(result)).toMatchObject([{ code: 'hero.nudge(2)' }]);
  expect(result.coverage.limits).toEqual([expect.stringContaining('crowd')]);
});

test('confirms many lines in a few runs, ties each to its thing, and advises a fixed step', async () => {
  const moving = Array.from(
    { length: 14 },
    (_, at) => `all[${at}] += ${1.1 ** at + 1}; dot(all[${at}], 0, 'k${at}')`,
  );
  const body = [...moving, 'o.unseen = (o.unseen ?? 0) + 0.5'].join('\n');
  const evidence = await evidenceOf(game('const all = Array(14).fill(0)', body), {
    engine: ENGINE,
  });
  const { result } = audit(evidence);
  expect(result).toMatchObject({ needsFixedStep: true, remainder: { verdict: 'independent' } });
  expect(confirmedIn(result)).toHaveLength(14);
  expect(result.lines.at(-1)).toMatchObject({ line: 17, status: 'suspected', wasTried: true });
  expect(result.findings.filter(({ lines }) => lines.length === 0)).toEqual([]);
  const trials = Object.keys(evidence.runs).filter((key) => JSON.parse(key).kind === 'trial');
  expect(trials.length).toBeLessThan(7);
});

test('says of a line that there was no time to try that it was never tried', async () => {
  const evidence = await evidenceOf(game('', 'x += 2; dot(x)'), { engine: ENGINE });
  for (const key of Object.keys(evidence.runs))
    if (key.includes('trial')) delete evidence.runs[key];
  const [line] = audit(evidence).result.lines;
  expect(lineRemarks(line)).toEqual([expect.stringContaining('never tried')]);
});

test('names what moves a hero who slides to a stop, in a game that smooths its step', async () => {
  const body = 'v = (v + (t % 1 < 0.4 ? 1 : 0)) * 0.8\nx += v; dot(x)';
  expect(confirmedIn(await check('', body, true))).toContainEqual(
    expect.objectContaining({ code: 'x += v' }),
  );
});

test('gives a line the figure of what it does, and not of what follows from that', async () => {
  const { lines } = await check('v = -500', 'v += 12; y = Math.min(0, y + v * dt); dot(0, y)');
  expect(lines[0].summary).toMatch(/2\.40× as fast at 144 Hz$/);
});

test('leaves out a line that the user rules out', async () => {
  const result = await checkScript(game('', 'n += 0.1; write("Score " + n)'), {
    engine: ENGINE,
    ignore: ['game.js:3'],
  });
  expect(result).toMatchObject({ verdict: 'independent', lines: [] });
});

// Faults that nothing drawn shows in a few steady seconds.
import { describe, expect, test } from 'vitest';
import { checkScript } from '../../../../tests/support/check.ts';

/** A game that is right but for `body`, which is line 3. */
const check = (setup, body, engine = '') =>
  checkScript(
    `let t = 0, n = 0, rocks = 0; ${setup}
    function frame(dt) { dot((t += dt) * 80); write('Rocks ' + rocks)
      ${body}
    }`,
    { engine, wantsRemainder: false },
  );
const confirmedIn = ({ lines }) => lines.filter(({ status }) => status === 'confirmed');

describe('chance', () => {
  test.each([
    ['', 'if (random() < 0.0002) rocks++', 'random() < 0.0002'],
    ['', 'const roll = random(); if (roll > 0.999) rocks++', 'roll > 0.999'],
    ['', 'if (Math.floor(random() * 900) === 7) rocks++', 'Math.floor(random() * 900) === 7'],
    ['const r = (top) => random() * top', 'if (r(1000) < 1) rocks++', 'r(1000) < 1'],
    [
      'const odds = (p) => random() < p',
      'if (odds(0.1 * dt)) n++; if (odds(0.001)) rocks++',
      'odds(0.001)',
    ],
  ])('is found without luck in %s %s', async (setup, body, code) => {
    expect(confirmedIn(await check(setup, body))).toMatchObject([
      { line: 3, code, cause: 'per-frame-chance' },
    ]);
  });

  test.each([
    ['scaled by time', 'if (random() < 0.01 * dt) rocks++'],
    ['scaled by time at the top of its range', 'if (random() > Math.exp(-0.01 * dt)) rocks++'],
    ['whose range is scaled', 'if (random() / dt < 0.01) rocks++'],
    ['on a fixed tick', 'for (n += dt; n > 0.02; n -= 0.02) if (random() < 0.001) rocks++'],
    ['that only flickers', "write(random() < 0.1 ? 'Twinkle' : 'Star')"],
  ])('is no fault when %s', async (_name, body) => {
    expect(await check('', body)).toMatchObject({ verdict: 'independent', lines: [] });
  });
});

describe('a count that ends after the run', () => {
  test.each([
    ['', 'if (++n === 5400) rocks++', '++n'],
    ['n = 7200', 'if (--n <= 0) rocks = 1', '--n'],
    ['n = 1', 'n -= 0.0002; if (n < 0) rocks = 1', 'n -= 0.0002'],
  ])('is run forward to its end in %s %s', async (setup, body, code) => {
    expect(confirmedIn(await check(setup, body))).toMatchObject([{ line: 3, code }]);
  });
});

describe('a call into a library', () => {
  // Like Rapier, it keeps its state where no step can be seen.
  const engine = `const memory = new Float64Array(1)
    const world = { narrowPhase: {}, timestep: 1 / 60, step() { memory.fill(memory[0] + 90 * this.timestep) } }`;

  test("is named, with that library's remedy", async () => {
    expect(confirmedIn(await check('', 'world.step(); dot(memory[0], 9)', engine))).toMatchObject([
      { code: 'world.step()', cause: 'per-frame-call', fix: expect.stringContaining('timestep') },
    ]);
  });

  test.each([
    'world.timestep = dt; world.step()',
    'for (n += dt; n > 0; n -= 1 / 60) world.step()',
  ])('is no fault in %s', async (body) => {
    const result = await check('', `${body}; dot(memory[0], 9)`, engine);
    expect(result).toMatchObject({ verdict: 'independent', lines: [] });
  });

  test("is the line that set up a Phaser 3 camera's easing", async () => {
    const phaser = `const camera = {
        scrollX: 0, lerp: { x: 1, y: 1 }, _follow: null,
        startFollow(target, _round, x, y) { Object.assign(this, { _follow: target, lerp: { x, y } }) },
      }
      function frame(dt) {
        update(dt)
        camera.scrollX += (camera._follow.x - camera.scrollX) * camera.lerp.x
        dot(camera._follow.x - camera.scrollX)
      }`;
    const result = await checkScript(
      `const hero = { x: 0 }
      camera.startFollow(hero, true, 0.05, 0.05)
      function update(dt) { hero.x += 300 * dt }`,
      { engine: phaser, wantsRemainder: false },
    );
    expect(result.lines).toMatchObject([
      { line: 2, status: 'confirmed', fix: expect.stringContaining('setLerp') },
    ]);
  });
});

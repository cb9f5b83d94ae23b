import { expect, test } from 'vitest';
import { recordDots } from '../../../../tests/support/drawn.ts';
import { nameOf } from '../../../measure/names.ts';
import { toRun } from '../../../measure/speed/subjects.ts';
import { judge } from './judge.ts';

function run(game, hz, ignore) {
  return toRun(
    hz,
    recordDots(game, hz).tracks,
    (track) => !ignore.some((text) => nameOf(track).includes(text)),
  );
}

function check(game, { foreignClocks = [], ignore = [] } = {}) {
  const [base, control, ...rates] = [60, 60, 30, 75, 120, 144, 240].map((hz) =>
    run(game, hz, ignore),
  );
  return judge({
    base,
    control,
    hitches: control,
    rates,
    foreignClocks,
    siteOf: () => '',
    keepsPath: () => false,
  });
}

/** One thing, whose `move` changes its `x` and `v`. */
const mover =
  (move, v = 0) =>
  () => {
    const body = { x: 0, v };
    return (dt) => {
      move(body, dt);
      return [[body.x, 0]];
    };
  };
const pushedBy = (accelerate, v) =>
  mover((body, dt) => {
    body.v = accelerate(body, dt);
    body.x += body.v * dt;
  }, v);

const together =
  (...games) =>
  (random) => {
    const frames = games.map((game, row) => [game(random), row * 200]);
    return (dt) =>
      frames.flatMap(([frame, top]) => frame(dt).map(([x, y, opacity]) => [x, y + top, opacity]));
  };

const steady = pushedBy(() => 100);
const perFrame = pushedBy((_, dt) => 2 / dt);
const speedAt = ({ rates }, hz) => rates.find((rate) => rate.hz === hz).speed;

test.each([
  ['a step per frame', perFrame, 'per-frame', 2.4],
  ['a rounded step', pushedBy((_, dt) => Math.round(240 * dt) / dt), 'rounding', 1.2],
  ['a step that rounds to nothing', pushedBy((_, dt) => Math.floor(125 * dt) / dt), 'rounding', 0],
  ['friction per frame', pushedBy(({ v }) => v * 0.98, 700), 'per-frame-force', 1 / 2.4],
  ['strong friction per frame', pushedBy(({ v }) => v * 0.9, 2000), 'per-frame-force', 1 / 2.4],
  [
    'thrust against drag per frame',
    pushedBy(({ v }, dt) => (v + 2000 * dt) * 0.9),
    'per-frame-force',
    1 / 2.4,
  ],
  ['gravity per frame', pushedBy(({ v }) => v + 2), 'per-frame-force', 2.4],
  ['half a step per frame', pushedBy((_, dt) => 120 + 2 / dt), 'per-frame', 1.7],
  ['a clamped step', pushedBy((_, dt) => (130 * Math.min(dt, 0.02)) / dt), 'clamped-step', 1],
])('finds %s', (_name, game, cause, at144) => {
  const result = check(game);
  expect(result.verdict).toBe('dependent');
  expect(result.findings[0].cause).toBe(cause);
  expect(Math.abs(speedAt(result, 144) - at144)).toBeLessThanOrEqual(0.05 * at144);
});

test.each([
  ['falling', pushedBy(({ v }, dt) => v + 900 * dt)],
  ['friction by time', pushedBy(({ v }, dt) => v * (1 - 3 * dt), 900)],
  ['a spring', pushedBy(({ x, v }, dt) => v - 60 * x * dt, 900)],
  [
    'a bounce that dies away',
    pushedBy(({ x, v }, dt) => (x > 300 && v > 0 ? -0.6 * v : v + 1500 * dt)),
  ],
  [
    'a short pattern that scrolls',
    mover((body, dt) => Object.assign(body, { x: (body.x + 200 * dt) % 40 })),
  ],
])('takes the step-size error of %s for no fault', (_name, game) => {
  expect(check(game)).toMatchObject({ verdict: 'independent', followed: 1 });
});

test('finds a position that is rounded down, which is slower one way than the other', () => {
  const bouncing = mover((body, dt) => {
    if (body.x > 600 || body.x < 0) body.v = body.x > 600 ? -320 : 320;
    body.x = Math.floor(body.x + body.v * dt);
  }, 320);
  expect(check(together(bouncing, steady)).findings).toMatchObject([{ cause: 'rounding' }]);
});

test('a diagonal drawn on whole pixels is as long at every rate', () => {
  const diagonal = () => {
    let time = 0;
    return (dt) => {
      time += dt;
      return [[Math.round(70 * time), Math.round(45 * time)]];
    };
  };
  expect(speedAt(check(diagonal), 240)).toBeCloseTo(1, 1);
});

test('names the one wrong thing among right ones, unless it is ignored', () => {
  const game = together(steady, perFrame, steady);
  expect(check(game)).toMatchObject({
    followed: 3,
    kept: 2,
    findings: [{ name: 'dot from (2, 200)', count: 1 }],
  });
  expect(check(game, { ignore: ['(2, 200)'] })).toMatchObject({
    verdict: 'independent',
    followed: 2,
  });
});

test('random flicker is neither a fault nor evidence', () => {
  const flicker = (random) => () => [[random() * 30, random() * 30]];
  expect(check(flicker).verdict).toBe('inconclusive');
  expect(check(together(flicker, steady))).toMatchObject({ verdict: 'independent', followed: 1 });
});

test('a thing that recedes into the distance is not faster for being seen a step sooner', () => {
  const receding = (speed, appearsS) => () => {
    let timeS = 0;
    return (dt) => {
      timeS += dt;
      const tickS = Math.floor(60 * timeS) / 60;
      return timeS < appearsS ? [] : [[1200 / (1 + speed * (tickS - appearsS + 0.02)), 0]];
    };
  };
  for (const speed of [4, 8, 12, 64]) {
    for (const appearsS of [0.1, 0.156, 0.205, 0.24]) {
      const { verdict } = check(together(receding(speed, appearsS), steady));
      expect(verdict, `${speed} from ${appearsS} s`).toBe('independent');
    }
  }
});

test('things that are steered by chance are never found at fault', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const wanderer = (random) => {
      for (let skipped = 0; skipped < seed * 7; skipped++) random();
      return pushedBy(({ v }, dt) => (random() < 2 * dt ? 50 + 300 * random() : v), 150)();
    };
    expect(check(together(wanderer, wanderer, steady)).verdict, `seed ${seed}`).toBe('independent');
  }
});

test('what differs between two runs at 60 Hz is left out, or blamed on a foreign clock', () => {
  let runs = 0;
  const game = together(steady, () => pushedBy(({ v }) => v, 100 * ++runs)());
  expect(check(game)).toMatchObject({ verdict: 'independent', followed: 1, unrepeatable: 1 });
  runs = 0;
  expect(check(game, { foreignClocks: ['worker'] })).toMatchObject({
    verdict: 'inconclusive',
    summary: expect.stringContaining('a worker'),
  });
});

test.each([
  ['by a fraction of a pixel', (frames) => frames / 50],
  ['by 64ths of a pixel', (frames) => Math.floor((64 * frames) / 50) / 64],
  ['by whole pixels', (frames) => Math.floor(frames / 35)],
])('a bar that creeps on %s does not stand still at 30 Hz', (_name, xAt) => {
  const bar = () => {
    let frames = 0;
    return () => [[xAt(++frames), 0]];
  };
  const result = check(together(bar, steady));
  expect(result.findings).toMatchObject([{ cause: 'per-frame' }]);
  expect(speedAt(result, 30)).not.toBe(0);
});

test('finds a fade that counts frames, and takes one that does not for no evidence', () => {
  const fade = (stepOf) => () => {
    let opacity = 1;
    return (dt) => {
      opacity = Math.max(0, opacity - stepOf(dt));
      return [[5, 5, opacity]];
    };
  };
  expect(check(fade(() => 0.01)).findings).toMatchObject([
    { name: 'opacity of dot from (5, 5)', channel: 'value', cause: 'per-frame' },
  ]);
  expect(check(fade((dt) => 0.6 * dt))).toMatchObject({ verdict: 'inconclusive', kept: 1 });
});

test("finds a fade that adds the frame's time on each fixed step", () => {
  const fade = () => {
    let [owedS, opacity] = [1e-6, 1];
    return (dt) => {
      for (owedS += dt; owedS >= 1 / 60; owedS -= 1 / 60) opacity = Math.max(0, opacity - dt / 1.6);
      return [[5, 5, opacity]];
    };
  };
  const result = check(together(steady, fade));
  expect(result.findings).toMatchObject([{ name: 'opacity of dot from (5, 205)' }]);
  expect(speedAt(result, 240)).toBeCloseTo(0.25, 2);
});

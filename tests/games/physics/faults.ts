import type { TestGame } from '../game.ts';

const faults: TestGame['faults'] = {
  'cannon-step': [
    'cannon.ts',
    ['world.step(1 / 60, dt, 10)', 'world.step(1 / 60)'],
    ['interpolatedPosition', 'position'],
  ],
  'cannon-force': ['cannon.ts', ['isPushed = isPushing', 'if (isPushing) ball.applyForce(PUSH)']],
  'matter-step': [
    'matter.ts',
    ['update(engine, 10)', 'update(engine, 1000 / 60)'],
    ['dt * 1000', '10'],
  ],
  'matter-force': [
    'matter.ts',
    [
      '  return ball',
      '  if (isPushing) Body.applyForce(ball, ball.position, { ...PUSH }); return ball',
    ],
    ['if (isPushing) Body.applyForce(ball, ball.position, PUSH);', ''],
  ],
  'planck-step': ['planck.ts', ['world.step(dt)', 'world.step(1 / 60)']],
  'rapier-step': [
    'rapier.ts',
    ['world.step();', 'world.step(undefined);'],
    ['world.timestep = dt;', ''],
  ],
  'rapier-impulse': ['rapier.ts', ['x: 2 * dt', 'x: 0.033']],
};

/** A ball in each of four physics libraries. */
export const physics: TestGame = {
  name: 'physics',
  wrong: ['cannon-step', 'matter-step', 'planck-step', 'rapier-step'],
  faults,
  kinds: Object.fromEntries(Object.keys(faults).map((name) => [name, 'per-frame-call'])),
};

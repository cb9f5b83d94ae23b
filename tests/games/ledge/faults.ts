import type { TestGame } from '../game.ts';

/** It has the faults that a steady speed does not show. */
export const ledge: TestGame = {
  name: 'ledge',
  wrong: ['storm', 'round', 'trail', 'mouse'],
  faults: {
    storm: ['world.ts', ['0.0006 * dt', '0.00001']],
    bonus: ['world.ts', ['0.0003 * dt', '0.000005']],
    round: [
      'world.ts',
      ['playedSeconds += dt', 'playedSeconds++'],
      ['>= ROUND_SECONDS', '=== 2700'],
    ],
    fuse: ['world.ts', ['dt / 90', '0.0002']],
    trail: ['draw.ts', ['1 - 0.9 ** (dt * 60)', '0.1']],
    mouse: ['gun.ts', ['looked * 0.5', 'looked * 30 * dt']],
    shelf: ['world.ts', ['fromY <= SHELF_Y &&', 'world.crateY < SHELF_Y + 12 &&']],
    jump: ['hero.ts', ['(GRAVITY * dt) / 2', 'GRAVITY * dt']],
    marker: ['gun.ts', ['(1 - Math.exp(-55 * dt))', '(55 * dt)']],
    presses: ['lift.ts', ['  lift.shownX =', '  isPressed = false; lift.shownX =']],
    reload: ['gun.ts', ['untilShot += RELOAD_SECONDS', 'untilShot = RELOAD_SECONDS']],
    clamp: ['main.ts', ['Math.min((nowMs - lastMs) / 1000, 0.1)', '(nowMs - lastMs) / 1000']],
    restart: ['main.ts', ['cancelAnimationFrame(handle);', 'handle = 0;']],
    blending: ['lift.ts', ['lastX + (lift.x - lastX) * (owed / STEP)', 'lift.x']],
  },
  kinds: {
    storm: 'per-frame-chance',
    bonus: 'per-frame-chance',
    round: 'long-count',
    fuse: 'long-count',
    trail: 'per-frame-fade',
    mouse: 'timed-mouse',
    shelf: 'tunnelling',
    jump: 'integration-error',
    marker: 'unstable-easing',
    presses: 'lost-presses',
    reload: 'dropped-remainder',
    clamp: 'time-jump',
    restart: 'double-loop',
    blending: 'judder',
  },
};

import type { TestGame } from '../game.ts';

export const pixi: TestGame = {
  name: 'pixi',
  wrong: ['swimming', 'energy', 'spin', 'fade', 'spawning'],
  faults: {
    swimming: ['koi.ts', ['1 - 0.96 ** deltaTime', '0.04']],
    fry: ['koi.ts', ['1 - 0.97 ** deltaTime', '0.03']],
    stroke: ['koi.ts', ['0.12 * deltaTime', '0.12']],
    energy: ['koi.ts', ['0.2 * deltaTime', '0.2']],
    difficulty: ['water.ts', ['0.004 * deltaTime', '0.004']],
    spin: ['water.ts', ['0.97 ** deltaTime', '0.97']],
    lily: ['water.ts', ['this.spin * deltaTime', 'this.spin']],
    ripples: ['water.ts', ['0.06 * deltaTime', '0.06']],
    fade: ['water.ts', ['0.012 * deltaTime', '0.012']],
    spawning: [
      'water.ts',
      ['this.untilLeafMs -= deltaMS', 'this.untilLeafMs--'],
      ['+= LEAF_EVERY_MS', '= 39'],
    ],
    chance: ['water.ts', ['if (this.untilLeafMs <= 0)', 'if (Math.random() < 0.03)']],
    leaves: ['water.ts', ['this.current * deltaTime', 'this.current']],
    score: ['main.ts', ['ticker.deltaMS / 200', '0.08']],
  },
};

import type { TestGame } from '../game.ts';

export const phaser: TestGame = {
  name: 'phaser',
  ownChunk: /node_modules[\\/]phaser/,
  wrong: ['drag', 'parcels', 'clouds', 'camera', 'banner'],
  faults: {
    push: ['balloon.ts', ['push * 300 * seconds', 'push * 5']],
    drag: ['balloon.ts', ['0.1 ** seconds', '0.96']],
    climb: ['balloon.ts', ['120 * seconds', '2']],
    gas: ['balloon.ts', ['9 * seconds', '0.15']],
    parcels: [
      'balloon.ts',
      ['this.untilDropMs -= deltaMs', 'this.untilDropMs -= 1'],
      ['+= DROP_EVERY_MS', '= 27'],
    ],
    difficulty: ['sky.ts', ['0.00002 * deltaMs', '0.0003']],
    clouds: ['sky.ts', ['-0.018 * deltaMs', '-0.3']],
    sails: ['sky.ts', ['0.09 * deltaMs', '1.5']],
    spawning: ['sky.ts', ['this.sinceBirdMs += deltaMs', 'this.sinceBirdMs += 16']],
    birds: ['sky.ts', ['this.wind * deltaMs', 'this.wind * 16']],
    score: ['flight.ts', ['deltaMs / 200;', '0.08;']],
    banner: ['flight.ts', ['deltaMs / 2000', '0.008']],
    camera: ['flight.ts', ['1 - 0.998 ** deltaMs', '0.03']],
  },
};

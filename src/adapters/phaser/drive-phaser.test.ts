// Phaser needs a browser, so all else is in tests/e2e/engines.e2e.ts.
import { expect, it } from 'vitest';
import { drivePhaser } from './index.ts';

it('names what is wrong with a call', () => {
  const game = { loop: {} } as never;
  expect(() => drivePhaser({ width: 800 } as never)).toThrow('needs a Phaser.Game');
  expect(() => drivePhaser(game, { update() {} } as never)).toThrow('takes no option "update"');
  expect(() => drivePhaser(game, { tickRate: 0 })).toThrow('tickRate must be');
});

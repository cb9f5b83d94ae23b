import { canvas } from './canvas/faults.ts';
import { dom } from './dom/faults.ts';
import type { TestGame } from './game.ts';
import { ledge } from './ledge/faults.ts';
import { phaser } from './phaser/faults.ts';
import { physics } from './physics/faults.ts';
import { pixi } from './pixi/faults.ts';
import { three } from './three/faults.ts';

/**
 * Each of the first five has code that looks per frame and is not: a frame counter, a sum made anew in each frame,
 * constant steps out of an accumulator, and a helper that right and wrong callers share.
 */
export const TEST_GAMES: readonly TestGame[] = [canvas, dom, three, phaser, pixi, ledge, physics];

export function findTestGame(name: string): TestGame {
  const game = TEST_GAMES.find((known) => known.name === name);
  if (game) return game;
  const names = TEST_GAMES.map((known) => known.name).join(', ');
  throw new Error(`There is no game called ${name}. There are ${names}.`);
}

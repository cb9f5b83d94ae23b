import { createRandom } from '../../src/scenes/random.ts';
import type { TestGame } from '../../tests/games/game.ts';

/** A game with one fault planted in it, or unchanged. */
export interface Trial {
  game: TestGame;
  fault?: string;
}

/** All the faults that are of a rarer kind, and up to `count` of the rest, no two the same. */
export function drawFaults(games: readonly TestGame[], count: number, seed: number): Trial[] {
  const random = createRandom(seed);
  const all = games
    .flatMap((game) => Object.keys(game.faults).map((fault) => ({ game, fault, lot: random() })))
    .sort((a, b) => a.lot - b.lot);
  const isRare = ({ game }: Trial): boolean => game.kinds !== undefined;
  return [...all.filter((trial) => !isRare(trial)).slice(0, count), ...all.filter(isRare)];
}

export function nameOf({ game, fault }: Trial): string {
  return `${game.name}/${fault ?? 'unchanged'}`;
}

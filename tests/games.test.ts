import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { TEST_GAMES } from './games/index.ts';
import { plant } from './games/project.ts';
import { scratchFolder } from './scratch.ts';

describe.each(TEST_GAMES)('the $name test game', (game) => {
  it('takes each of its faults on the line that is reported', () => {
    for (const [fault, [, [, faultyText]]] of Object.entries(game.faults)) {
      const { folder, planted } = plant(game, [fault], scratchFolder());
      const texts = planted.map(
        ({ file, line }) => readFileSync(join(folder, file), 'utf8').split('\n')[line - 1],
      );
      expect(texts).toEqual([expect.stringContaining(faultyText)]);
    }
  });

  it('takes the faults of its wrong version together, each on a line of its own', () => {
    const { planted } = plant(game, game.wrong, scratchFolder());
    expect(new Set(planted.map(({ file, line }) => file + line)).size).toBe(game.wrong.length);
  });
});

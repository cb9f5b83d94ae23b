import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Verdict } from '../../src/check/result.ts';
import { TEST_GAMES } from '../../tests/games/index.ts';
import { buildProject, plant } from '../../tests/games/project.ts';

/** A game whose right verdict is known. */
export interface Subject {
  name: string;
  truth: Verdict;
  /** Gives the game's path. */
  prepare(): Promise<string>;
}

const listSchema = z.array(
  z.object({
    name: z.string(),
    /** The page, from the game's folder. */
    entry: z.string(),
    truth: z.enum(['independent', 'dependent']),
  }),
);

/** The right and the wrong version of each test game, to be built in `folder`. */
export function ownSubjects(folder: string): Subject[] {
  return TEST_GAMES.flatMap((game) =>
    [false, true].map((isWrong): Subject => {
      const name = `${game.name}-${isWrong ? 'wrong' : 'right'}`;
      return {
        name,
        truth: isWrong ? 'dependent' : 'independent',
        prepare: () => buildProject(plant(game, isWrong ? game.wrong : [], join(folder, name))),
      };
    }),
  );
}

/** The games of a JSON list, each of which lies in `folder` under its name. */
export function listedSubjects(file: string, folder: string): Subject[] {
  const list = listSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  return list.map(({ name, entry, truth }) => ({
    name,
    truth,
    prepare: async () => join(folder, name, entry),
  }));
}

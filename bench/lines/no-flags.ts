import { ROOT } from '../../scripts/run.js';
import { printTable } from '../../src/cli/output.ts';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import { buildProject, placeOf, plant } from '../../tests/games/project.ts';
import { timedCheck } from '../built-cli.ts';
import type { Trial } from './trials.ts';

/** Checks the right and the wrong version of each game with no flags, so that it finds its own input. */
export async function printWithNoFlags(games: readonly Trial['game'][]): Promise<void> {
  const rows: string[][] = [];
  for (const game of games) {
    for (const faults of [[], game.wrong]) {
      const folder = temporaryFolder();
      const project = plant(game, faults, folder);
      const { result } = await timedCheck(ROOT, [await buildProject(project)]).finally(() =>
        removeFolder(folder),
      );
      const planted = project.planted.map(placeOf);
      const confirmed = result.lines.filter(({ status }) => status === 'confirmed').map(placeOf);
      const found = planted.filter((place) => confirmed.includes(place)).length;
      const others = confirmed.filter((place) => !planted.includes(place)).length;
      rows.push([game.name, result.verdict, `${found} of ${planted.length}`, String(others)]);
    }
  }
  printTable(['With no flags', 'Verdict', 'Planted lines found', 'Other lines'], rows);
}

import { existsSync, lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../common/input-error.ts';
import { BUILD_FOLDERS, findGame } from '../../game/game.ts';
import { PROJECT_FILE_NAME, writeProject } from '../../game/project/file.ts';
import { withAbsolutePaths, withRelativePaths } from '../../game/project/paths.ts';
import { reachesOf } from '../../game/project/reach.ts';
import type { Project } from '../../game/project/schema.ts';
import { scenariosOf } from '../../game/project/setup.ts';
import { addInputOptions, type GameOptions } from '../game/options.ts';
import { printable } from '../output.ts';
import { PROJECT } from '../output-kinds.ts';
import { outputFile } from '../outputs.ts';
import { writeUserFile } from '../write-file.ts';

const SCHEMA = './node_modules/looplab/looplab.schema.json';

const EXAMPLES = `
With no game named, it takes the first of ${BUILD_FOLDERS.join(', ')} and this folder
that has an index.html. Any input becomes the first scenario.

Examples:
  looplab init
  looplab init build/web --press Enter@0.5s`;

export function register(program: Command): void {
  const command = program
    .command('init')
    .description(`write a ${PROJECT_FILE_NAME} in this folder, for the app and CI`)
    .argument('[game]', "the game's folder, its HTML file, or its address on localhost");
  addInputOptions(command)
    .option('--root <folder>', 'the folder that the page may load from')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(named: string | undefined, options: GameOptions): Promise<void> {
  if (lstatSync(PROJECT_FILE_NAME, { throwIfNoEntry: false })) {
    throw new InputError(`There is a ${PROJECT_FILE_NAME} here already. Edit it, or delete it.`);
  }
  const { press, click, act, input, storage, root } = options;
  const game = named ?? guessGame();
  await findGame(game, root);
  const absolute: Project = {
    $schema: existsSync(SCHEMA) ? SCHEMA : undefined,
    game: withAbsolutePaths({ game }, '.').game,
    root: root && resolve(root),
    scenarios: [
      {
        name: 'play',
        press,
        click,
        act,
        input: input && resolve(input),
        storage: storage && resolve(storage),
      },
    ],
    accept: [],
  };
  // Input that cannot be read is better refused now than at the first check.
  await scenariosOf(absolute);
  const project = withRelativePaths(absolute, process.cwd());
  await writeUserFile(outputFile(PROJECT)(PROJECT_FILE_NAME), writeProject(project));

  console.log(printable(`Wrote ${PROJECT_FILE_NAME} for the game in ${project.game}.`));
  const [reach] = await reachesOf(project, process.cwd());
  const next = reach ? `looplab check --trust, since it asks to ${reach.wish}` : 'looplab check';
  console.log(printable(`Next: ${next}`));
}

function guessGame(): string {
  const found = [...BUILD_FOLDERS, '.'].find((folder) => existsSync(join(folder, 'index.html')));
  if (found) return found;
  throw new InputError(
    `No index.html was found here or in ${BUILD_FOLDERS.join(', ')}. Build the game first, or name it: looplab init FOLDER`,
  );
}

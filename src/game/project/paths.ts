import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from '../../common/within.ts';
import { findMachine } from '../../lab/machines/index.ts';
import { isAddress, isPage } from '../game.ts';
import { findSample } from '../samples/index.ts';
import { splitTarget } from '../target.ts';
import { PROJECT_FILE_NAME } from './file.ts';
import type { Project, ScenarioFields } from './schema.ts';

/** Whether a project's `game` is a path, and not an address or one of the app's samples. */
export function isPath(game: string): boolean {
  return !isAddress(game) && !findSample(game);
}

/** Where a path of a project in `folder` leads. One written on Windows reads the same anywhere. */
export function pathFrom(folder: string, path: string): string {
  return resolve(folder, path.replaceAll('\\', '/'));
}

/** A path as a project in `folder` holds it. */
export function pathTo(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/') || '.';
}

/** A path with its links followed, as far as it exists. */
export async function realPlace(path: string): Promise<string> {
  const parent = dirname(path);
  return realpath(path).catch(async () =>
    parent === path ? path : join(await realPlace(parent), basename(path)),
  );
}

/** The project with every path absolute, so that it no longer matters where its file is. */
export function withAbsolutePaths(project: Project, folder: string): Project {
  const moved = mapPaths(project, (path) => pathFrom(folder, path), folder);
  const home = folderOfGame(moved.game);
  if (!moved.scenarios || !home || home === resolve(folder)) return moved;
  const scenarios = moved.scenarios.map((one) =>
    one.page ? { ...one, page: pageFrom(home, one.page, folder) } : one,
  );
  return { ...moved, scenarios };
}

/** A page is named from the game's folder, or like any other path from the project's. */
function pageFrom(home: string, page: string, folder: string): string {
  const [name = ''] = page.split(/[?#]/);
  const path = pathFrom(folder, name);
  const isFromProject = name !== '' && isWithin(home, path) && !isWithin(home, resolve(folder));
  return isFromProject ? pathTo(home, path) + page.slice(name.length) : page;
}

/** The folder that holds a game's first page, if it is on disk. */
export function folderOfGame(game: string): string | undefined {
  if (!isPath(game)) return undefined;
  const { path } = splitTarget(game);
  return resolve(isPage(path) ? dirname(path) : path);
}

/** The project file that a folder stands for. One that has a page of its own is that game. */
export function projectFileIn(folder: string): string | undefined {
  const file = join(folder, PROJECT_FILE_NAME);
  return existsSync(file) && !existsSync(join(folder, 'index.html')) ? file : undefined;
}

/** The files that a project names, other than its game. */
export function filesOf({ scenarios = [], machines = [], serve = {} }: Project): string[] {
  return [
    ...scenarios.flatMap(({ input }) => input ?? []),
    ...scenarios.flatMap(({ storage }) => (typeof storage === 'string' ? storage : [])),
    ...machines.filter((name) => !findMachine(name)),
    ...Object.values(serve),
  ];
}

/** The project as a file in `folder` holds it. Its paths must be absolute. */
export function withRelativePaths(project: Project, folder: string): Project {
  const moved = mapPaths(project, (path) => pathTo(folder, path));
  // A folder that is named like an address or a preset must stay a folder.
  const machines = moved.machines?.map((name, index) =>
    findMachine(name) && name !== project.machines?.[index] ? `./${name}` : name,
  );
  const game = isPath(project.game) && !isPath(moved.game) ? `./${moved.game}` : moved.game;
  return { ...moved, game, ...(machines && { machines }) };
}

/** `folder` is where the paths start before the change. */
function mapPaths(project: Project, change: (path: string) => string, folder?: string): Project {
  const { game, root, scenarios, machines, serve } = project;
  const moveGame = (): string => {
    const { path, suffix } = splitTarget(game, folder);
    // With the slash, a query cannot be read as part of a neighbouring folder's name.
    return change(path) + (suffix && !isPage(path) ? '/' : '') + suffix;
  };
  const moveFiles = (one: ScenarioFields): ScenarioFields => ({
    ...one,
    ...(one.input && { input: change(one.input) }),
    ...(typeof one.storage === 'string' && { storage: change(one.storage) }),
  });
  return {
    ...project,
    game: isPath(game) ? moveGame() : game,
    ...(root && { root: change(root) }),
    ...(scenarios && { scenarios: scenarios.map(moveFiles) }),
    ...(serve && {
      serve: Object.fromEntries(Object.entries(serve).map(([url, file]) => [url, change(file)])),
    }),
    ...(machines && {
      machines: machines.map((name) => (findMachine(name) ? name : change(name))),
    }),
  };
}

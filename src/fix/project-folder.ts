import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Game } from '../game/game.ts';

/** A folder of such a name holds nothing but what a build wrote, unlike `lights-out` or `build-a-tower`. */
const OUTPUT = /^out$|(^|[-_.])(dist|build|release)([-_.][a-z\d]+)?$/i;
/** One of these may as well hold the page that was written by hand. */
const SITE = /^(docs|public|www|web|site)$/i;
const SIGNS_OF_PROJECT = ['package.json', 'index.html', 'src'];

/**
 * The folder in which the game's sources are looked for, and outside of which nothing is written:
 * that of the project file, or the one that the game is built in, or else the game's own.
 */
export async function projectFolderOf(
  game: Game,
  named: string | undefined,
): Promise<string | undefined> {
  if ('html' in game) return undefined;
  if (named) return realpath(named);
  if (!('folder' in game)) return undefined;
  const output = [game.folder, dirname(game.folder)].find(
    (folder) =>
      (OUTPUT.test(basename(folder)) || (folder === game.folder && SITE.test(basename(folder)))) &&
      SIGNS_OF_PROJECT.some((sign) => existsSync(join(dirname(folder), sign))),
  );
  return output ? dirname(output) : game.folder;
}

/** Whether a build is likely to write over the file at this path within a project. */
export function isBuildOutput(path: string): boolean {
  return path
    .split('/')
    .slice(0, -1)
    .some((name) => OUTPUT.test(name));
}

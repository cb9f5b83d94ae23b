import { createHash } from 'node:crypto';
import { lstat, readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isAddress } from '../../game/game.ts';
import { PROJECT_FILE_NAME } from '../../game/project/file.ts';
import { filesOf, folderOfGame } from '../../game/project/paths.ts';
import type { Project } from '../../game/project/schema.ts';

/** Far more than a game has, and looked through in about a second. */
const MOST_FILES = 20_000;
/** Hidden files are not served, and a change of packages shows in the lock file. */
const LEFT_OUT = /^\.|^node_modules$/;

/**
 * Sums up the size and the time of each file that a run of the project could read. Null where
 * that would prove nothing: for a server, and for a folder with too many files.
 */
export async function stampOf(
  project: Project,
  mostFiles: number = MOST_FILES,
): Promise<string | null> {
  if (isAddress(project.game)) return null;
  const folder = folderOfGame(project.game);
  const paths = [...(folder ? [project.root ?? folder] : []), ...filesOf(project)];
  const named = new Set(paths);
  const sum = createHash('sha256');
  // The list grows as folders are found.
  for (const path of paths) {
    if (paths.length > mostFiles) return null;
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isDirectory()) sum.update(`${path}\0${stats?.size}\0${stats?.mtimeMs}\0`);
    else if (named.has(path) || !(await isLink(path))) paths.push(...(await contentsOf(path)));
  }
  return sum.digest('hex');
}

/** A project or a report, which the user may well save beside the game. */
export function isOurs(path: string): boolean {
  return basename(path) === PROJECT_FILE_NAME || /^looplab-report.*\.html$/.test(basename(path));
}

/** A link is served only if it stays in the folder, whose files are counted anyway. */
async function isLink(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => undefined))?.isSymbolicLink() ?? false;
}

async function contentsOf(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => !LEFT_OUT.test(name) && !isOurs(name))
    .sort()
    .map((name) => join(folder, name));
}

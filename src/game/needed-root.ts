import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const MOST_LEVELS = 4;
/** Browsers ask for the icon by themselves, and hidden files are no part of a game. */
const NOT_ASSETS = /^\/favicon\.ico$|[/\\]\.|\/$/;

/**
 * The folder above `folder` from which the game's missing files would be found. A browser drops
 * each `../` that leads above the root, so such a file is missed under the rest of its path.
 * This only sees whether files exist, and never offers the home folder or one above it.
 */
export function rootFor(folder: string, missing: Iterable<string>): string | undefined {
  const parents = foldersAbove(folder);
  const levels = [...missing]
    .filter((path) => !NOT_ASSETS.test(path))
    .map((path) => parents.findIndex((parent) => existsSync(join(parent, path))));
  return parents[Math.max(-1, ...levels)];
}

/** The nearest first, and short of the home folder. */
export function foldersAbove(folder: string): string[] {
  const parents: string[] = [];
  for (let parent = dirname(folder); parents.length < MOST_LEVELS; parent = dirname(parent)) {
    if (parent === dirname(parent) || join(homedir(), '/').startsWith(join(parent, '/'))) break;
    parents.push(parent);
  }
  return parents;
}

import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { isWithin } from '../../common/within.ts';
import { fileWithin } from '../../game/folder.ts';
import type { Game } from '../../game/game.ts';
import { pathTo } from '../../game/project/paths.ts';
import { Lines } from '../../measure/code/lines.ts';
import type { Line, Risk } from '../result.ts';

/** As large as a script that the check reads. */
const LARGEST_SOURCE_BYTES = 40e6;

/** Gives each line or risk its `path` from `folder`, where its file can be found in that folder. */
export async function withPaths<Placed extends Line | Risk>(
  lines: Placed[],
  game: Game,
  folder: string,
): Promise<Placed[]> {
  const top = await realpath(folder);
  const homes = [top];
  if ('folder' in game) {
    const page = dirname(join(game.folder, game.page));
    homes.unshift(game.folder, ...foldersFrom(page, top));
  }
  const found: Placed[] = [];
  for (const line of lines) {
    const path = await findSource(line, homes, top);
    found.push(path ? { ...line, path: pathTo(top, path) } : line);
  }
  return found;
}

function foldersFrom(inner: string, top: string): string[] {
  return inner !== top && isWithin(top, inner) ? [inner, ...foldersFrom(dirname(inner), top)] : [];
}

/**
 * A browser drops each `../` of a source map that leads above the game's folder, and may add the
 * base that the game was built for. So the file is the nearest of that name which has the line.
 */
async function findSource(
  line: Line | Risk,
  homes: string[],
  top: string,
): Promise<string | undefined> {
  const parts = line.file?.split('/') ?? [];
  let namesake: string | undefined;
  for (const dropped of parts.keys()) {
    for (const home of homes) {
      const path = join(home, ...parts.slice(dropped));
      if (!isWithin(top, path) || !(await fileWithin(top, relative(top, path)))) continue;
      if (await hasLine(path, line).catch(() => false)) return path;
      // The source may have been edited since the build.
      if (dropped === 0) namesake ??= path;
    }
  }
  return namesake;
}

async function hasLine(path: string, placed: Line | Risk): Promise<boolean> {
  if ((await stat(path)).size > LARGEST_SOURCE_BYTES) return false;
  const marked = 'excerpt' in placed ? markedIn(placed) : placed.code;
  const text = new Lines(await readFile(path, 'utf8')).textOf(placed.line ?? 0);
  return Boolean(marked && text.includes(marked));
}

function markedIn({ line, excerpt: { firstLine, lines, mark } }: Line): string | undefined {
  return lines[line - firstLine]?.slice(mark.start, mark.start + mark.length);
}

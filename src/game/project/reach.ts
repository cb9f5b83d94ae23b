import { dirname, relative } from 'node:path';
import { isWithin } from '../../common/within.ts';
import { isHidden } from '../folder.ts';
import { isAddress, isPage, localUrl } from '../game.ts';
import { splitTarget } from '../target.ts';
import { filesOf, isPath, pathFrom, realPlace } from './paths.ts';
import type { Project } from './schema.ts';

// A project file may come from a stranger. What it asks for beyond its own folder needs a yes.

export interface Reach {
  kind: 'folder' | 'file' | 'address' | 'host' | 'network';
  /** The real path, or the address. The network has none. */
  what: string;
  /** Follows "The project asks to". */
  wish: string;
}

/** All that a project in `folder` asks for beyond that folder. Nothing there is opened. */
export async function reachesOf(project: Project, folder: string): Promise<Reach[]> {
  const { game, root, allowNetwork, allowHosts = [], serve = {} } = project;
  const { path } = isPath(game) ? splitTarget(game, folder) : { path: game };
  // A page may read the whole of the folder that it is in.
  const served = isPage(path) ? [dirname(pathFrom(folder, path)), path] : [path];
  const folders = [...(isPath(game) ? served : []), ...(root ? [root] : [])];
  const reaches: Reach[] = [];
  for (const what of await beyond(folder, folders)) {
    reaches.push({ kind: 'folder', what, wish: `let the game read ${what}` });
  }
  for (const what of await beyond(folder, filesOf(project))) {
    reaches.push({ kind: 'file', what, wish: `read ${what}` });
  }
  for (const what of await hidden(folder, Object.values(serve))) {
    reaches.push({ kind: 'file', what, wish: `let the game read ${what}` });
  }
  // Its input and probes would act on whichever of the user's programs listens there.
  if (isAddress(game)) {
    const what = localUrl(game);
    reaches.push({ kind: 'address', what, wish: `open and play whatever runs at ${what}` });
  }
  for (const what of allowHosts) {
    reaches.push({ kind: 'host', what, wish: `let the game reach ${what}` });
  }
  if (allowNetwork) {
    reaches.push({ kind: 'network', what: '', wish: 'let the game use the network' });
  }
  return reaches;
}

/** The real places of those paths in `folder` that are dotfiles, such as `.env`, or lie under one. */
async function hidden(folder: string, paths: string[]): Promise<string[]> {
  const home = pathFrom(folder, '.');
  const realHome = await realPlace(home);
  const inside = paths.map((path) => pathFrom(home, path)).filter((path) => isWithin(home, path));
  const places = await Promise.all(inside.map(realPlace));
  return places.filter((place) => isWithin(realHome, place) && isHidden(relative(realHome, place)));
}

/** The real places of those paths that lead out of `folder`. */
async function beyond(folder: string, paths: string[]): Promise<string[]> {
  const home = pathFrom(folder, '.');
  const realHome = await realPlace(home);
  const places = new Set<string>();
  for (const path of paths.map((one) => pathFrom(home, one))) {
    // On Windows, even looking at `\\host\share` signs in to that host.
    const place = isWithin(home, path) ? await realPlace(path) : path;
    if (!isWithin(realHome, place) || !isWithin(home, path)) places.add(place);
  }
  return [...places];
}

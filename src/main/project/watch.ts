import { dirname } from 'node:path';
import type { WatchRequest } from '../../bridge/project.ts';
import { CheckMemory } from '../../check/project/memory.ts';
import { InputError } from '../../common/input-error.ts';
import { findGame } from '../../game/game.ts';
import { realPlace } from '../../game/project/paths.ts';
import { type WatchListener, watchGame } from '../../game/project/watch.ts';
import { isOurs } from './stamp.ts';

let memory: CheckMemory | undefined;

/** What the checks of the watched game hand on to each other, for as long as it is watched. */
export function watchMemory(): CheckMemory | undefined {
  return memory;
}

/** Watches a game's folder, or for a dev server the project's. Gives a function that ends it. */
export async function watchTarget(
  request: WatchRequest,
  listener: WatchListener,
): Promise<() => Promise<void>> {
  const end = await watchFolder(request, listener);
  memory = new CheckMemory();
  return () => {
    memory = undefined;
    return end();
  };
}

async function watchFolder(
  { game: target, root, projectPath }: WatchRequest,
  listener: WatchListener,
): Promise<() => Promise<void>> {
  const game = await findGame(target, root);
  if ('folder' in game) return watchGame({ ...game, isIgnored: isOurs }, listener);
  // A dev server has no build to wait for, so its sources are watched.
  const sources = root ?? (projectPath && dirname(projectPath));
  if (!sources) {
    throw new InputError(
      'To watch a dev server, first save the project in the folder of its source.',
    );
  }
  return watchGame({ folder: await realPlace(sources), isIgnored: isOurs }, listener);
}

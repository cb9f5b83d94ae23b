import { existsSync, type Stats } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { watch } from 'chokidar';
import { isWithin } from '../../common/within.ts';

/** A bundler writes its files within this of each other, and a person hardly feels the wait. */
export const QUIET_MS = 700;
/** A build may delete its folder and the one around it, as with `build/web`. */
const LEVELS_ABOVE = 2;
/** Packages, hidden files, logs and what editors leave behind. */
const NOT_THE_GAME = /(^|[/\\])(node_modules([/\\]|$)|\.)|(\.log|~)$/;

export interface WatchedFiles {
  /** A real path. */
  folder: string;
  /** Within the folder. A build is not finished while it is missing. */
  page?: string;
  /** More files whose change calls for a new check, by their real paths. */
  files?: string[];
  isIgnored?(path: string, stats: Stats | undefined): boolean;
}

export interface WatchListener {
  /** Files have started to change, so a check that is under way is of no one build. */
  onChanging(): void;
  onRebuilt(): void;
  /** Such as the system's limit on watched files. Changes may now be missed. */
  onError(error: unknown): void;
}

/** Tells of each finished rebuild of a game. Gives a function that ends the watch. */
export async function watchGame(
  { folder, page = '', files = [], isIgnored }: WatchedFiles,
  listener: WatchListener,
): Promise<() => Promise<void>> {
  const matters = (path: string): boolean =>
    files.includes(path) || (isWithin(folder, path) && !NOT_THE_GAME.test(relative(folder, path)));
  const leadsThere = (path: string): boolean =>
    [folder, ...files].some((wanted) => isWithin(path, wanted));
  let above = folder;
  for (let level = 0; level < LEVELS_ABOVE; level++) above = dirname(above);

  const watcher = watch([above, ...files.filter((file) => !isWithin(above, file))], {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (name, stats) => {
      const path = join(name);
      return !leadsThere(path) && (!matters(path) || isIgnored?.(path, stats) === true);
    },
  });
  let timer: NodeJS.Timeout | undefined;
  const settle = (): void => {
    timer = undefined;
    if (existsSync(join(folder, page))) listener.onRebuilt();
  };
  watcher.on('error', listener.onError).on('all', (_event, path) => {
    if (!matters(path)) return;
    if (!timer) listener.onChanging();
    clearTimeout(timer);
    timer = setTimeout(settle, QUIET_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}

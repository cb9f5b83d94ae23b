import { EventEmitter, once } from 'node:events';
import { fstatSync, type Stats } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { reasonOf } from '../../common/disk.ts';
import { InputError } from '../../common/input-error.ts';
import { filesOf, realPlace } from '../../game/project/paths.ts';
import { type WatchedFiles, watchGame } from '../../game/project/watch.ts';
import type { Setup } from '../game/setup.ts';
import { printable, printFailure } from '../output.ts';
import { isOutput } from '../outputs.ts';
import { outputLostSignal } from '../process.ts';

/** Checks now and after each rebuild, until the program is ended. A rebuild cancels a check. */
export async function checkOnEachRebuild(
  resolveSetup: () => Promise<Setup>,
  check: (setup: Setup, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const events = new EventEmitter();
  let build = new AbortController();
  let isDue = true;
  const listener = {
    onChanging(): void {
      isDue = false;
      build.abort();
    },
    onRebuilt(): void {
      isDue = true;
      events.emit('due');
    },
    onError(error: unknown): void {
      console.error(printable(`Warning: a rebuild may be missed: ${reasonOf(error)}.`));
    },
  };
  outputLostSignal.addEventListener('abort', listener.onRebuilt);

  // Bad input at the start ends the command. Later, the next rebuild may mend it.
  let watched = await toWatch(await resolveSetup());
  let stop = await watchGame(watched, listener);
  while (!outputLostSignal.aborted) {
    isDue = false;
    build = new AbortController();
    try {
      const setup = await resolveSetup();
      const wanted = await toWatch(setup);
      if (JSON.stringify(wanted) !== JSON.stringify(watched)) {
        await stop();
        [watched, stop] = [wanted, await watchGame(wanted, listener)];
      }
      await check(setup, build.signal);
    } catch (error) {
      if (!build.signal.aborted) printFailure(error);
    }
    console.error(
      build.signal.aborted
        ? 'The game is changing. It will be checked once the build has finished.'
        : printable(`Watching ${watched.folder} for a rebuild. Ctrl+C ends it.`),
    );
    if (!isDue && !outputLostSignal.aborted) await once(events, 'due');
  }
  await stop();
}

async function toWatch({ game, project, file }: Setup): Promise<WatchedFiles> {
  const inputs = [file, ...filesOf({ ...project, machines: [] })];
  const files = await Promise.all(inputs.flatMap((path) => (path ? realPlace(resolve(path)) : [])));
  if ('folder' in game) return { ...game, files, isIgnored: isOurs };
  // A dev server has no build to wait for, so its sources are watched.
  const sources = project.root ?? (file && dirname(file));
  if (!sources) {
    throw new InputError("--watch needs a folder. With an address, name the game's with --root.");
  }
  const folder = await realpath(sources).catch((error: unknown) => {
    throw new InputError(`${sources}: ${reasonOf(error)}.`);
  });
  return { folder, files, isIgnored: isOurs };
}

/** What a check writes into the game's folder must not start the next one. */
function isOurs(path: string, stats: Stats | undefined): boolean {
  const isRedirected = ({ fd }: { fd: number }): boolean => {
    const { dev, ino } = fstatSync(fd);
    return ino !== 0 && stats?.ino === ino && stats.dev === dev;
  };
  return isOutput(path) || [process.stdout, process.stderr].some(isRedirected);
}

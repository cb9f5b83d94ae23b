import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { reasonOf } from '../../common/disk.ts';
import { InputError } from '../../common/input-error.ts';
import { checkSize } from '../../common/sizes.ts';
import { isWithin } from '../../common/within.ts';
import type { Hosting } from '../environment.ts';
import {
  type InputScript,
  MAX_INPUT_BYTES,
  NO_INPUT,
  parseAction,
  parseClick,
  parsePress,
  readInputFile,
  withEvents,
} from '../input.ts';
import { foldersAbove } from '../needed-root.ts';
import type { PackageSearch } from '../outside/rules.ts';
import { MAX_STORAGE_BYTES, readStorageFile, type StoredItems, toItems } from '../storage.ts';
import { PROJECT_FILE, readProject } from './file.ts';
import { folderOfGame, withAbsolutePaths } from './paths.ts';
import { type Reach, reachesOf } from './reach.ts';
import type { Project, ScenarioFields } from './schema.ts';

/** One way to play a game, ready to run. */
export interface Scenario {
  /** Empty for the one scenario of a project that names none. */
  name: string;
  input: InputScript;
  /** Whether to play the game by itself if `input` is empty, or to watch it. Unset, it does neither. */
  explore: boolean | undefined;
  exploreSeconds?: number | undefined;
  seconds: number | undefined;
  hosting: Hosting;
}

/** Gives the bytes of a file, or throws an `InputError` that names it. */
export type ReadFile = (path: string, maxBytes: number) => Uint8Array | Promise<Uint8Array>;

export interface OpenedProject {
  /** With every path absolute. */
  project: Project;
  folder: string;
  /** The project may be run only once the user has agreed to each of these. */
  reaches: Reach[];
}

/** Reads a project file, and nothing that it names. */
export async function openProject(
  path: string,
  read: ReadFile = readPlainFile,
): Promise<OpenedProject> {
  const folder = resolve(dirname(path));
  const project = readProject(path, await read(path, PROJECT_FILE.maxBytes));
  return {
    project: withAbsolutePaths(project, folder),
    folder,
    reaches: await reachesOf(project, folder),
  };
}

export interface ScenarioSource {
  /** The project's folder, or the one that the user works in. */
  folder?: string | undefined;
  /** The project may be a stranger's, so no package beyond its folder stands in for a CDN. */
  isConfined?: boolean;
  read?: ReadFile;
}

/** Reads the input and the storage of each scenario. There is always at least one. */
export async function scenariosOf(
  project: Project,
  source: ScenarioSource = {},
): Promise<Scenario[]> {
  const { read = readPlainFile } = source;
  const { serve, allowHosts } = project;
  await checkServed(serve);
  const outside = { serve, allowHosts, packages: packageSearchFor(project, source) };
  const scenarios: Scenario[] = [];
  for (const fields of project.scenarios?.length ? project.scenarios : [{ name: '' }]) {
    const {
      name,
      page,
      input,
      recorded,
      explore,
      seconds = project.seconds,
    }: ScenarioFields = fields;
    const refuse = (error: unknown): never => {
      if (!name || !(error instanceof InputError)) throw error;
      throw new InputError(`Scenario "${name}": ${error.message}`);
    };
    scenarios.push({
      name,
      input: await inputOf(fields, read).catch(refuse),
      // With the network open, a click could reach a real service.
      explore: explore ?? (project.allowNetwork || input || recorded ? undefined : true),
      exploreSeconds: fields.exploreSeconds,
      seconds,
      hosting: { ...outside, page, storage: await storageOf(fields, read).catch(refuse) },
    });
  }
  return scenarios;
}

function packageSearchFor(
  { game }: Project,
  { folder, isConfined }: ScenarioSource,
): PackageSearch {
  const within = folder && isConfined ? resolve(folder) : undefined;
  const starts = [folderOfGame(game), folder].flatMap((start) => (start ? resolve(start) : []));
  const folders = new Set(starts.flatMap((start) => [start, ...foldersAbove(start)]));
  return { folders: [...folders].filter((one) => !within || isWithin(within, one)), within };
}

async function checkServed(serve: Project['serve'] = {}): Promise<void> {
  for (const [address, path] of Object.entries(serve)) {
    const refuse = (reason: string): never => {
      throw new InputError(`Cannot serve ${address} from ${path}: ${reason}.`);
    };
    const stats = await stat(path).catch((error: unknown) => refuse(reasonOf(error)));
    if (stats.isFile()) continue;
    if (!stats.isDirectory()) refuse('this is not a file');
    if (!new URL(address, 'https://localhost').pathname.endsWith('/')) {
      refuse('a folder answers only an address that ends in a slash');
    }
  }
}

async function storageOf(
  { storage }: ScenarioFields,
  read: ReadFile,
): Promise<StoredItems | undefined> {
  if (typeof storage !== 'string') return storage && toItems(storage);
  return readStorageFile(storage, await read(storage, MAX_STORAGE_BYTES));
}

async function inputOf(
  { press = [], click = [], act = [], input, recorded }: ScenarioFields,
  read: ReadFile,
): Promise<InputScript> {
  const script = input
    ? readInputFile(input, await read(input, MAX_INPUT_BYTES))
    : { viewport: recorded?.viewport ?? NO_INPUT.viewport, events: recorded?.events ?? [] };
  return withEvents(script, [
    ...press.flatMap(parsePress),
    ...click.flatMap(parseClick),
    ...act.flatMap(parseAction),
  ]);
}

/** A pipe or a device is refused, since reading one may never end. */
export async function readPlainFile(path: string, maxBytes: number): Promise<Uint8Array> {
  const refuse = (error: unknown): never => {
    throw new InputError(`${path}: ${reasonOf(error)}.`, { cause: error });
  };
  const stats = await stat(path).catch(refuse);
  if (!stats.isFile()) throw new InputError(`${path}: this is not a file.`);
  checkSize(path, stats.size, maxBytes);
  return readFile(path).catch(refuse);
}

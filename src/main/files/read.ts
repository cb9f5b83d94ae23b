import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  checkSize,
  isGamePage,
  MAX_FILE_BYTES,
  type OpenedFile,
  type Opening,
} from '../../bridge/files.ts';
import { InputError } from '../../input-error.ts';
import { reasonOf } from '../disk.ts';

/** Reads a whole file, unless its size is past the limit. */
export async function readWithin(
  path: string,
  maxBytes: number = MAX_FILE_BYTES,
): Promise<OpenedFile> {
  const name = basename(path);
  const stats = await stat(path).catch(refuse(path));
  // A pipe or a device has no size, and reading one may never end.
  if (!stats.isFile()) throw new InputError(`Could not open ${path}: it is not a plain file.`);
  checkSize(name, stats.size, maxBytes);
  return { name, bytes: await readFile(path).catch(refuse(path)) };
}

/** A folder or a web page is a game to check. Anything else is a file to read. */
export async function readOpening(path: string): Promise<Opening> {
  const stats = await stat(path).catch(refuse(path));
  if (stats.isDirectory() || isGamePage(path)) return { kind: 'game', path };
  return { kind: 'file', ...(await readWithin(path)) };
}

function refuse(path: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`Could not open ${path}: ${reasonOf(error)}.`);
  };
}

import { readFile, rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, reasonOf, writeWhole } from '../common/disk.ts';
import { InputError } from '../common/input-error.ts';
import { isWithin } from '../common/within.ts';
import { pathTo, realPlace } from '../game/project/paths.ts';
import { type FileChange, reversed } from './patch.ts';

/** Makes all of the changes, each inside `folder`, or else none and throws an `InputError`. */
export async function writeChanges(changes: FileChange[], folder: string): Promise<void> {
  const refusal = ({ path }: FileChange, reason: string): InputError =>
    new InputError(`Nothing was changed, because of ${pathTo(folder, path)}: ${reason}.`);
  for (const change of changes) {
    const reason = await obstacleTo(change, folder).catch(reasonOf);
    if (reason) throw refusal(change, reason);
  }
  for (const [index, change] of changes.entries()) {
    await write(change).catch(async (error: unknown) => {
      for (const made of reversed(changes.slice(0, index))) await write(made);
      throw refusal(change, reasonOf(error));
    });
  }
}

async function obstacleTo({ path, before }: FileChange, folder: string): Promise<string | false> {
  if (!isWithin(folder, await realPlace(path))) return `it lies outside ${folder}`;
  const present = await readFile(path).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error),
  );
  const isSame = present && before ? present.equals(before) : present === before;
  return !isSame && 'it has changed since it was read';
}

async function write({ path, after }: FileChange): Promise<void> {
  if (after) return writeWhole(path, after);
  await rm(path);
  // The folder goes too, if it was made for this file alone.
  await rmdir(dirname(path)).catch(() => undefined);
}

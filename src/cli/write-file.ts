import { stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { reasonOf, writeWhole } from '../common/disk.ts';
import { InputError } from '../common/input-error.ts';
import type { OutputFile } from './outputs.ts';
import { cleanUpOnSignals } from './process.ts';

/**
 * Writes the file of an option whose parser `outputFile` made. If that fails, an older file of that
 * name is left whole.
 */
export async function writeUserFile(output: OutputFile, data: string | Uint8Array): Promise<void> {
  const { path } = output;
  // A build may have put a file there since the command began.
  output.checkReplaceable();
  cleanUpOnSignals();
  try {
    // A mistyped folder is an error, and not something to create.
    await stat(dirname(path));
    const old = await stat(path).catch(() => undefined);
    // A pipe or a device, such as /dev/stdout, must be written to and never replaced.
    await (old && !old.isFile() ? writeFile : writeWhole)(path, data);
  } catch (error) {
    throw new InputError(`Could not write ${path}: ${reasonOf(error)}.`, { cause: error });
  }
}

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../input-error.ts';
import { checkSize } from '../sizes.ts';

const CHUNK_BYTES = 64 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'you do not have permission to read it',
  EPERM: 'you do not have permission to read it',
  EBUSY: 'another program has locked it',
};

/** Reads a file that the user named. Whatever goes wrong is an `InputError` naming the file. */
export function readUserFile(path: string, maxBytes: number): Uint8Array {
  return Buffer.concat([...readUserFileChunks(path, maxBytes)]);
}

/** Like `readUserFile`, a chunk at a time. The file is opened when the first is asked for. */
export function* readUserFileChunks(path: string, maxBytes: number): Generator<Uint8Array, void> {
  const file = explained(path, () => openSync(path, 'r'));
  try {
    checkSize(path, fstatSync(file).size, maxBytes);
    // A pipe has no size to check beforehand, so what arrives is counted too.
    for (let total = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = explained(path, () => readSync(file, chunk));
      if (length === 0) return;
      total += length;
      checkSize(path, total, maxBytes);
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

function explained<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new InputError(`${path}: ${cause}.`, { cause: error });
  }
}

import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { messageOf } from './input-error.ts';

/** A virus scanner may hold a file for a moment; a folder that is read-only stays so. */
const RETRY_FOR_MS = 1000;

const REASONS: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EBUSY: 'another program has locked it',
};

/** Why a file could not be read or written, in words that can follow a colon. */
export function reasonOf(error: unknown): string {
  return REASONS[codeOf(error)] ?? messageOf(error);
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Replaces a file with all of `data`, or throws and leaves the old file as it was. */
export function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  // Given plain data, `atomically` writes once and misses the short write of a nearly full disk.
  return writeFile(path, Readable.from([data]), { timeout: RETRY_FOR_MS });
}

import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { isGamePage, MAX_FILE_BYTES, type OfferedFile, type Opening } from '../../bridge/files.ts';
import { reasonOf } from '../../common/disk.ts';
import { InputError } from '../../common/input-error.ts';
import { checkSize } from '../../common/sizes.ts';
import { NewerVersion, readVersioned } from '../../common/versioned.ts';
import { isAddress } from '../../game/game.ts';
import { PROJECT_FILE, PROJECT_FILE_NAME } from '../../game/project/file.ts';
import { projectFileIn } from '../../game/project/paths.ts';
import { readPlainFile } from '../../game/project/setup.ts';
import { splitTarget } from '../../game/target.ts';

/** Small enough to cross to the page within a frame. */
const PIECE_BYTES = 2 ** 20;

/** The page can read these files, which the user chose, and no others. */
const offered = new Set<string>();

/** Lets the page read a file, unless its size is past the limit. */
export async function offerFile(
  path: string,
  maxBytes: number = MAX_FILE_BYTES,
): Promise<OfferedFile> {
  const name = basename(path);
  const stats = await stat(path).catch(refuse(path));
  // A pipe or a device has no size, and reading one may never end.
  if (!stats.isFile()) throw new InputError(`Could not open ${path}: it is not a plain file.`);
  checkSize(name, stats.size, maxBytes);
  offered.add(path);
  return { name, path, sizeBytes: stats.size };
}

/** Tells a project and a game from a file to read. */
export async function offerOpening(path: string): Promise<Opening<OfferedFile>> {
  if (isAddress(path)) return { kind: 'game', path };
  if (splitTarget(path).suffix) return { kind: 'game', path };
  const stats = await stat(path).catch(refuse(path));
  if (stats.isDirectory()) {
    const inside = projectFileIn(path);
    return inside ? { kind: 'project', path: inside } : { kind: 'game', path };
  }
  if (isGamePage(path)) return { kind: 'game', path };
  if (await isProjectFile(path)) return { kind: 'project', path };
  return { kind: 'file', ...(await offerFile(path)) };
}

/** The next piece of an offered file, which is empty at its end. */
export async function readOffered(path: string, offset: number): Promise<Uint8Array> {
  if (!offered.has(path)) throw new Error(`Refused to read ${path}, which the user did not open.`);
  const file = await open(path).catch(refuse(path));
  try {
    const piece = new Uint8Array(PIECE_BYTES);
    const { bytesRead } = await file.read(piece, 0, PIECE_BYTES, offset).catch(refuse(path));
    return piece.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** One that has the usual name counts even if it is damaged, so that its own reader says how. */
async function isProjectFile(path: string): Promise<boolean> {
  if (basename(path) === PROJECT_FILE_NAME) return true;
  if (!/\.json$/i.test(path)) return false;
  try {
    readVersioned(path, await readPlainFile(path, PROJECT_FILE.maxBytes), [PROJECT_FILE]);
    return true;
  } catch (error) {
    return error instanceof NewerVersion;
  }
}

function refuse(path: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`Could not open ${path}: ${reasonOf(error)}.`);
  };
}

import {
  chooseFile,
  MAX_FILE_BYTES,
  type OfferedFile,
  type OpenedFile,
  type OpenRequest,
  readPiece,
  saveAs,
} from '../../bridge/files.ts';
import { InputError } from '../../common/input-error.ts';
import { checkSize } from '../../common/sizes.ts';
import { call, isDesktop } from './desktop.ts';

/** A browser never says when it has finished with a download's address. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/**
 * Asks the user for a file, and gives nothing if they cancel. Throws an `InputError` for a file
 * that is too large or cannot be read.
 */
export async function openFile(request: OpenRequest): Promise<OpenedFile | undefined> {
  if (isDesktop) {
    const offered = await call(chooseFile, request);
    return offered && readOfferedFile(offered);
  }
  const file = await pickInBrowser(request.extensions);
  return file && readBrowserFile(file, request.maxBytes);
}

/**
 * Asks the user where to save, and gives the name they chose, or nothing if they cancel. Throws an
 * `InputError` if the file cannot be written; an older file of that name is then left whole.
 */
export async function saveFile(
  suggestedName: string,
  data: string | Uint8Array,
): Promise<string | undefined> {
  if (isDesktop) return call(saveAs, { name: suggestedName, data });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data.slice()]));
  link.download = suggestedName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
  return suggestedName;
}

export async function readOfferedFile({ name, path, sizeBytes }: OfferedFile): Promise<OpenedFile> {
  const bytes = new Uint8Array(sizeBytes);
  for (let offset = 0; offset < sizeBytes; ) {
    const piece = await call(readPiece, { path, offset });
    if (piece.length === 0) throw new InputError(`${name} changed while it was being read.`);
    // A capture that is still being recorded has grown since.
    bytes.set(piece.subarray(0, sizeBytes - offset), offset);
    offset += piece.length;
  }
  return { name, bytes };
}

export async function readBrowserFile(
  file: File,
  maxBytes: number = MAX_FILE_BYTES,
): Promise<OpenedFile> {
  checkSize(file.name, file.size, maxBytes);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

function pickInBrowser(extensions: string[]): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = extensions.map((extension) => `.${extension}`).join();
  return new Promise((resolve) => {
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

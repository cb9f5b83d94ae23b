import { z } from 'zod';
import { InputError } from '../input-error.ts';
import { call, topic } from './channel.ts';

const MEGABYTE = 2 ** 20;

/** The largest thing LoopLab opens is a capture. */
export const MAX_FILE_BYTES = 512 * MEGABYTE;

export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}

/** A capture, experiment or machine file; or a game's folder or HTML file. */
export type Opening = ({ kind: 'file' } & OpenedFile) | { kind: 'game'; path: string };

export function isGamePage(name: string): boolean {
  return /\.html?$/i.test(name);
}

export function checkSize(name: string, sizeBytes: number, maxBytes: number): void {
  if (sizeBytes <= maxBytes) return;
  const megabytes = (bytes: number): string => `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
  throw new InputError(
    `${name} is too large: it has ${megabytes(sizeBytes)}, and the limit is ${megabytes(maxBytes)}.`,
  );
}

const openRequest = z.object({
  /** What the dialog calls these files, such as "Captures". */
  label: z.string(),
  /** Without the dot. */
  extensions: z.array(z.string()),
  maxBytes: z.number().positive().max(MAX_FILE_BYTES).optional(),
});
export type OpenRequest = z.infer<typeof openRequest>;

const saveRequest = z.object({
  name: z.string(),
  data: z.union([z.string(), z.custom<Uint8Array>((data) => data instanceof Uint8Array)]),
});

export const chooseFile = call<OpenRequest, OpenedFile | undefined>('files.open', openRequest);
export const saveAs = call<z.infer<typeof saveRequest>, string | undefined>(
  'files.save',
  saveRequest,
);
export const opened = topic<Opening>('files.opened');

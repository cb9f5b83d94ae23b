import type { z } from 'zod';
import { InputError, messageOf } from './input-error.ts';
import { checkSize } from './sizes.ts';
import { decodeText } from './text.ts';

/** A kind of JSON file that starts `{ "format": ..., "version": ... }`. */
export interface FileKind {
  format: string;
  version: number;
  maxBytes: number;
}

export type Fields = Record<string, unknown>;

/** Enough of an unknown name to recognise it by. */
const CAUSE_LENGTH = 300;

/** The fields of a file of one of these kinds, without its format and version. */
export function readVersioned(
  fileName: string,
  bytes: Uint8Array,
  kinds: FileKind[],
): { kind: FileKind; fields: Fields } {
  checkSize(fileName, bytes.length, Math.max(...kinds.map((kind) => kind.maxBytes)));
  const { format, version, ...fields } = readObject(fileName, bytes);
  const kind = kinds.find((candidate) => candidate.format === format);
  if (!kind) {
    const formats = kinds.map((candidate) => `"${candidate.format}"`).join(' or ');
    throw new InputError(`${fileName}: "format" must be ${formats}.`);
  }
  checkSize(fileName, bytes.length, kind.maxBytes);
  checkVersion(fileName, version, [kind.version]);
  return { kind, fields };
}

/** Throws an `InputError` unless a file's `version` is one of the `known`. */
export function checkVersion(fileName: string, version: unknown, known: number[]): void {
  const names = known.join(' or ');
  if (typeof version === 'number' && version > Math.max(...known)) {
    throw new InputError(
      `${fileName} has version ${version}, and this LoopLab reads version ${names}. Update LoopLab to open it.`,
    );
  }
  if (!known.some((one) => one === version)) {
    throw new InputError(`${fileName}: "version" must be ${names}.`);
  }
}

export function writeVersioned({ format, version }: FileKind, fields: object): string {
  return `${JSON.stringify({ format, version, ...fields }, null, 2)}\n`;
}

/** Throws an `InputError` that names the first field at fault. */
export function parseFields<Value>(
  fileName: string,
  schema: z.ZodType<Value>,
  fields: unknown,
  within: PropertyKey[] = [],
): Value {
  const parsed = schema.safeParse(fields);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = [...within, ...(issue?.path ?? [])].map(String).join('.');
  const cause = issue?.message.slice(0, CAUSE_LENGTH);
  throw new InputError(`${fileName}: ${place && `${place}: `}${cause}.`);
}

/** The fields of a JSON file, in whichever encoding it was saved. */
export function readObject(fileName: string, bytes: Uint8Array): Fields {
  const text = decodeText(bytes);
  try {
    // Some editors and transfers leave an end-of-file mark or padding behind the text.
    const end = text.lastIndexOf('}') + 1;
    return Object(JSON.parse(/[^\s\p{Cc}]/u.test(text.slice(end)) ? text : text.slice(0, end)));
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && `, line ${text.slice(0, Number(position)).split('\n').length}`;
    // The engine's message may quote several lines of the file.
    const cause = messageOf(error)
      .replace(/ is not valid JSON$/, '')
      .replace(/[\s\p{Cc}]+/gu, ' ');
    throw new InputError(`${fileName}${line ?? ''}: this is not valid JSON. ${cause}.`);
  }
}

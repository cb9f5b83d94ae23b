import { closest, distance } from 'fastest-levenshtein';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { InputError, messageOf } from './input-error.ts';
import { checkSize } from './sizes.ts';
import { decodeText } from './text.ts';

export type Fields = Record<string, unknown>;

/** A kind of JSON file that starts `{ "format": ..., "version": ... }`. */
export interface FileKind {
  /** Left out for the kinds that were released with a version alone. */
  format?: string;
  /** The newest, which every file is brought up to as it is read. */
  version: number;
  maxBytes: number;
  /** People write it, so it may have comments and trailing commas, as `tsconfig.json` may. */
  hasComments?: boolean;
  /** For each older version, what turns its fields into those of the next. They are unchecked. */
  migrations?: Record<number, (fields: Fields) => Fields>;
}

export interface Versioned {
  kind: FileKind;
  /** As the newest version has them, without `format` and `version`. */
  fields: Fields;
}

/** The file is from a later release, so it is probably sound and must not be replaced. */
export class NewerVersion extends InputError {}

/** Enough of an unknown name to recognise it by. */
const CAUSE_LENGTH = 300;
/** Two letters that changed places count as two. */
const MOST_TYPOS = 2;

/** Reads a file of one of these kinds, in any of its versions and encodings. */
export function readVersioned(fileName: string, bytes: Uint8Array, kinds: FileKind[]): Versioned {
  checkSize(fileName, bytes.length, Math.max(...kinds.map((kind) => kind.maxBytes)));
  const file = parseVersioned(fileName, decodeText(bytes), kinds);
  checkSize(fileName, bytes.length, file.kind.maxBytes);
  return file;
}

/** Like `readVersioned`, for what is already text. */
export function parseVersioned(fileName: string, text: string, kinds: FileKind[]): Versioned {
  const read = kinds.some((kind) => kind.hasComments) ? parseCommented : parseStrict;
  const { format, version, ...fields }: Fields = Object(read(fileName, text));
  const lacking = Object.entries({ format, version }).flatMap(([key, value]) => (value ? [] : key));
  const misspelt = Object.keys(fields).find((key) => nearestTo(key, lacking));
  if (misspelt) throw new InputError(`${fileName}: ${unknownKeys([misspelt], lacking)}`);
  const kind = kinds.find((candidate) => (candidate.format ?? format) === format);
  if (kind) return { kind, fields: migrate(fileName, kind, version, fields) };
  const formats = kinds.map((candidate) => `"${candidate.format}"`).join(' or ');
  throw new InputError(`${fileName}: "format" must be ${formats}.`);
}

function migrate(fileName: string, kind: FileKind, version: unknown, fields: Fields): Fields {
  if (version === kind.version) return fields;
  const { migrations = {} } = kind;
  const known = [...Object.keys(migrations), kind.version].join(' or ');
  if (typeof version === 'number') {
    const toNext = migrations[version];
    if (toNext) return migrate(fileName, kind, version + 1, toNext(fields));
    if (version > kind.version) {
      throw new NewerVersion(
        `${fileName} has version ${version}, and this LoopLab reads version ${known}. Update LoopLab to open it.`,
      );
    }
  }
  throw new InputError(`${fileName}: "version" must be ${known}.`);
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
  const parsed = schema.safeParse(fields, { error: explain });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key also leaves a field missing, which would say less.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const place = [...within, ...(issue?.path ?? [])].map(String).join('.');
  const cause = issue?.message.slice(0, CAUSE_LENGTH).replace(/(?<![.?])$/, '.');
  throw new InputError(`${fileName}: ${place && `${place}: `}${cause}`);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_key') return issue.issues[0]?.message;
  if (issue.code !== 'unrecognized_keys') return undefined;
  return unknownKeys(issue.keys, Object.keys(Reflect.get(issue.inst ?? {}, 'shape') ?? {}));
}

function unknownKeys(keys: string[], known: string[]): string {
  const listed = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');
  const meant = keys.slice(0, CAUSE_LENGTH).flatMap((key) => nearestTo(key, known) ?? []);
  const hint = meant.length > 0 ? ` Did you mean ${listed(meant)}?` : '';
  return `Unrecognized key${keys.length > 1 ? 's' : ''}: ${listed(keys)}.${hint}`;
}

function nearestTo(key: string, known: string[]): string | undefined {
  const lower = key.slice(0, CAUSE_LENGTH).toLowerCase();
  const names = known.map((name) => name.toLowerCase());
  const meant = known[names.indexOf(closest(lower, names))];
  return meant && distance(lower, meant.toLowerCase()) <= MOST_TYPOS ? meant : undefined;
}

/** JSON that may have comments and trailing commas. */
export function parseCommented(fileName: string, text: string): unknown {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (!errors[0]) return value;
  } catch {
    throw new InputError(`${fileName}: the JSON is nested too deeply.`);
  }
  const line = text.slice(0, errors[0].offset).split('\n').length;
  // "CommaExpected" reads "Comma expected".
  const cause = printParseErrorCode(errors[0].error).replace(
    /\B[A-Z]/g,
    (c) => ` ${c.toLowerCase()}`,
  );
  throw new InputError(`${fileName}, line ${line}: this is not valid JSON. ${cause}.`);
}

function parseStrict(fileName: string, text: string): unknown {
  try {
    return JSON.parse(text);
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

import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { reasonOf } from '../common/disk.ts';
import { InputError } from '../common/input-error.ts';
import type { OutputKind } from './output-kinds.ts';

// An output replaces only an empty file or an earlier output of its own kind, unless `--force` is
// given. A command can write only to an `OutputFile`, and the program tries each before it starts.

const SIGNATURE_BYTES = 4096;

class OutputFile {
  readonly path: string;
  readonly #kind: OutputKind;

  constructor(path: string, kind: OutputKind) {
    this.path = path;
    this.#kind = kind;
  }

  /** Throws an `InputError` if writing would lose a file of the user's. */
  checkReplaceable(): void {
    const { name, signature } = this.#kind;
    const ends = isForced ? '' : endsOf(this.path);
    if (ends === '' || signature.test(ends)) return;
    throw new InputError(
      `Writing would replace ${this.path}, which is not an earlier ${name}. Name another file, or add --force.`,
    );
  }
}

export type { OutputFile };

interface Claim {
  /** Such as `--csv mine.csv`. */
  named: string;
  realPath: string;
}

const parsers = new WeakSet<object>();
let claims: Claim[] = [];
let isForced = false;

/** Makes the parser of an option that names a file to write. */
export function outputFile(kind: OutputKind): (path: string) => OutputFile {
  const parse = (path: string): OutputFile => {
    if (path.trim() === '') throw new InvalidArgumentError('It must not be empty.');
    return new OutputFile(path, kind);
  };
  parsers.add(parse);
  return parse;
}

/** Gives `--force` to a command that has an output. */
export function addForceOption(command: Command): void {
  if (!command.options.some(({ parseArg }) => parseArg && parsers.has(parseArg))) return;
  command.option('--force', 'let an output replace a file that is not an earlier one of its kind');
}

/** Throws an `InputError` unless each of a command's outputs may be written, to a file of its own. */
export function claimOutputs(command: Command): void {
  claims = [];
  isForced = command.getOptionValue('force') === true;
  for (const option of command.options) {
    const output: unknown = command.getOptionValue(option.attributeName());
    if (!(output instanceof OutputFile)) continue;
    const realPath = tryWriting(output.path);
    if (realPath === undefined) continue;
    const named = `${option.long} ${output.path}`;
    const identity = identityOf(realPath);
    const other = claims.find(
      (one) => one.realPath === realPath || (identity && identityOf(one.realPath) === identity),
    );
    if (other) throw new InputError(`${other.named} and ${named} are the same file.`);
    output.checkReplaceable();
    claims.push({ named, realPath });
  }
}

/** A file that the command or its project reads is no earlier output, whatever it looks like. */
export function protectInput(path: string): void {
  const identity = !isForced && identityOf(path);
  const claim = identity && claims.find((one) => identityOf(one.realPath) === identity);
  if (!claim) return;
  throw new InputError(
    `${claim.named} would replace the input ${path}. Name another file, or add --force.`,
  );
}

/** Whether a real path is an output, or the temporary file that becomes one. */
export function isOutput(path: string): boolean {
  return claims.some(({ realPath }) => path === realPath || path.startsWith(`${realPath}.tmp-`));
}

/** The start and the end of a regular file. Anything else has nothing to lose. */
function endsOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return '';
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const ends = Buffer.alloc(Math.min(stats.size, 2 * SIGNATURE_BYTES));
    const half = ends.length >> 1;
    const rest = ends.length - half;
    readSync(file, ends, 0, half, 0);
    readSync(file, ends, half, rest, stats.size - rest);
    return ends.toString('latin1');
  } catch (error) {
    throw new InputError(`Could not see what ${path} holds: ${reasonOf(error)}.`, { cause: error });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Gives the real path, or nothing for a pipe or a device, which is written to and not replaced. */
function tryWriting(path: string): string | undefined {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || /[/\\]$/.test(path)) throw new Error('this is a folder, not a file');
    if (old) accessSync(path, constants.W_OK);
    if (old && !old.isFile()) return undefined;
    const realPath = existsSync(path)
      ? realpathSync.native(path)
      : join(realpathSync.native(dirname(path)), basename(path));
    // Permissions alone do not tell of a read-only or a full disk.
    const trial = join(dirname(realPath), `.looplab-${randomUUID()}`);
    try {
      writeFileSync(trial, '\n', { flag: 'wx' });
    } finally {
      if (existsSync(trial)) rmSync(trial);
    }
    return realPath;
  } catch (error) {
    throw new InputError(`Could not write ${path}: ${reasonOf(error)}.`, { cause: error });
  }
}

/** The same for every path and link to one regular file. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path, { bigint: true });
  if (!stats.isFile()) return undefined;
  // Some network and FAT drives number no files.
  return stats.ino === 0n ? realpathSync.native(path) : `${stats.dev}:${stats.ino}`;
}

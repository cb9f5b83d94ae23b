import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type KeptStorage, MAX_KEPT_BYTES } from '../../bridge/kept.ts';
import { codeOf, reasonOf, writeWhole } from '../../common/disk.ts';
import { InputError } from '../../common/input-error.ts';
import { checkSize } from '../../common/sizes.ts';
import { setAside } from './file.ts';

/** A file for each name. Requests are met in the order they came. */
export class FolderStorage implements KeptStorage {
  readonly #folder: string;
  /** The latest bytes for each name that still has to be written. */
  readonly #unwritten = new Map<string, Uint8Array | undefined>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(folder: string) {
    this.#folder = folder;
  }

  read(name: string): Promise<Uint8Array | undefined> {
    return this.#inTurn(name, async (path) => {
      try {
        checkSize(path, (await stat(path)).size, MAX_KEPT_BYTES);
        return await readFile(path);
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    });
  }

  /** Writes that pile up behind a slow disk become one. */
  write(name: string, bytes: Uint8Array | undefined): Promise<void> {
    this.#unwritten.set(name, bytes);
    return this.#inTurn(name, async (path) => {
      const latest = this.#unwritten.get(name);
      if (!this.#unwritten.delete(name)) return;
      await (latest ? writeWhole(path, latest) : rm(path, { force: true }));
    });
  }

  setAside(name: string): Promise<string> {
    return this.#inTurn(name, async (path) => setAside(path));
  }

  /** Resolves once all that was asked for so far has been done, or has failed. */
  async flushed(): Promise<void> {
    await this.#queue;
  }

  #inTurn<Result>(name: string, job: (path: string) => Promise<Result>): Promise<Result> {
    const path = join(this.#folder, `${name}.json`);
    const result = this.#queue
      .then(() => job(path))
      .catch((error: unknown) => {
        throw error instanceof InputError ? error : new InputError(`${path}: ${reasonOf(error)}.`);
      });
    this.#queue = result.catch(() => {});
    return result;
  }
}

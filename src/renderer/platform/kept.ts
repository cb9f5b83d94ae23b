import { effect } from '@preact/signals';
import type { ZodType } from 'zod';
import { type KeptStorage, MAX_KEPT_BYTES } from '../../bridge/kept.ts';
import { messageOf } from '../../common/input-error.ts';
import { formatBytes } from '../../common/sizes.ts';
import { type FileKind, NewerVersion, parseFields, readVersioned } from '../../common/versioned.ts';
import { attempt, notify } from '../ui/notices.ts';
import { keptStorage } from './kept-storage.ts';

export interface KeptKind<Value> extends Pick<FileKind, 'version' | 'migrations'> {
  /** In lower case, with hyphens. It names the file, which is `{ format, version, value }`. */
  name: string;
  /** What messages call it, in the middle of a sentence: "your last experiment". */
  label: string;
  /** Checks the value as it comes back from JSON. */
  schema: ZodType<Value>;
}

/**
 * State that outlives a launch, a reload or a kill, and is too large for the settings. It never
 * throws: whatever goes wrong is told to the user.
 */
export class Kept<Value> {
  readonly #kind: KeptKind<Value>;
  readonly #file: FileKind;
  readonly #keptStorage: KeptStorage;
  #firstLoad: Promise<unknown> | undefined;
  /** False if the storage holds something that saving would destroy. */
  #isWritable = true;
  #isFailing = false;

  constructor(kind: KeptKind<Value>, on: KeptStorage = keptStorage) {
    this.#kind = kind;
    this.#file = { ...kind, format: `looplab-kept-${kind.name}`, maxBytes: MAX_KEPT_BYTES };
    this.#keptStorage = on;
  }

  /** What was last saved, if anything was and it is sound. */
  load(): Promise<Value | undefined> {
    const loading = this.#read().catch((error: unknown) => {
      this.#isWritable = false;
      const rest = 'It is left as it is, and this run saves nothing in its place.';
      notify(`Could not reopen ${this.#kind.label}. ${messageOf(error)} ${rest}`, 'error');
      return undefined;
    });
    this.#firstLoad ??= loading;
    return loading;
  }

  /** Writes it at once, as JSON. `undefined` forgets it. */
  async save(value: Value | undefined): Promise<void> {
    await (this.#firstLoad ?? this.load());
    if (!this.#isWritable) return;
    try {
      await this.#keptStorage.write(
        this.#kind.name,
        value === undefined ? undefined : this.#encode(value),
      );
      this.#isFailing = false;
    } catch (error) {
      const problem = `Could not keep ${this.#kind.label} for the next launch. ${messageOf(error)}`;
      if (!this.#isFailing) notify(problem, 'error');
      this.#isFailing = true;
    }
  }

  /**
   * Restores what was saved, and from then on saves whenever a signal read by `current` changes.
   * What another tab saves is restored too, so that the next save here does not erase it.
   */
  async follow(
    restore: (saved: Value, isFromOtherTab: boolean) => void,
    current: () => Value | undefined,
  ): Promise<void> {
    let isRestoring = true;
    const catchUp = async (isFromOtherTab: boolean): Promise<void> => {
      const saved = await this.load();
      isRestoring = true;
      if (saved !== undefined) await attempt(() => restore(saved, isFromOtherTab));
      isRestoring = false;
    };
    effect(() => {
      const value = current();
      if (!isRestoring) void this.save(value);
    });
    await catchUp(false);
    this.#keptStorage.watch?.(this.#kind.name, () => catchUp(true));
  }

  async #read(): Promise<Value | undefined> {
    const { name, label, schema } = this.#kind;
    const fileName = `${name}.json`;
    const bytes = await this.#keptStorage.read(name);
    if (!bytes) return undefined;
    try {
      return parseFields(
        fileName,
        schema,
        readVersioned(fileName, bytes, [this.#file]).fields.value,
      );
    } catch (error) {
      if (error instanceof NewerVersion) throw error;
      const aside = await this.#keptStorage.setAside(name);
      notify(`Could not reopen ${label}. ${messageOf(error)} It is kept as ${aside}.`, 'error');
      return undefined;
    }
  }

  #encode(value: Value): Uint8Array {
    const { format, version } = this.#file;
    const bytes = new TextEncoder().encode(JSON.stringify({ format, version, value }));
    if (bytes.length <= MAX_KEPT_BYTES) return bytes;
    const [size, limit] = [bytes.length, MAX_KEPT_BYTES].map(formatBytes);
    throw new RangeError(`It takes ${size}, and the limit is ${limit}.`);
  }
}

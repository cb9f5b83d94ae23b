import { z } from 'zod';
import type { KeptStorage } from '../../../bridge/kept.ts';
import { Kept } from '../../platform/kept.ts';
import { FrameLog, MAX_FRAMES, partSchema } from './frame-log.ts';

/** Few enough to write out in a fraction of a frame, however long the recording has grown. */
export const CHUNK_FRAMES = 2000;
const LABEL = 'your unsaved recording';

const timesSchema = z.array(z.number().positive()).max(CHUNK_FRAMES);
/** The frames after the last full chunk, and all else. */
const headSchema = z.object({
  /** The number of full chunks, under its name in the stored file. */
  reels: z
    .int()
    .min(0)
    .max(MAX_FRAMES / CHUNK_FRAMES),
  parts: z.array(partSchema),
  frameTimesMs: timesSchema,
});

/** Keeps a log across a reload, a quit or a kill. Each full chunk of it is written only once. */
export class FrameLogStore {
  readonly #slot: string;
  readonly #storage: KeptStorage | undefined;
  readonly #head: Kept<z.infer<typeof headSchema>>;
  /** The log that is in storage, and how many of its chunks. */
  #log: FrameLog | undefined;
  #chunks = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(slot: string, storage?: KeptStorage) {
    this.#slot = slot;
    this.#storage = storage;
    this.#head = new Kept({ name: slot, label: LABEL, version: 1, schema: headSchema }, storage);
  }

  load(): Promise<FrameLog | undefined> {
    return this.#inTurn(async () => {
      const head = await this.#head.load();
      if (!head) return undefined;
      const chunks = await Promise.all(
        Array.from(
          { length: head.reels },
          async (_, index) => (await this.#chunk(index).load()) ?? [],
        ),
      );
      const log = new FrameLog([...chunks, head.frameTimesMs].flat(), head.parts);
      this.#log = log;
      this.#chunks = head.reels;
      return log;
    });
  }

  /** Brings the storage up to date with a log, which may have grown. `undefined` clears it. */
  save(log: FrameLog | undefined): Promise<void> {
    return this.#inTurn(async () => {
      if (log !== this.#log) {
        await this.#head.save(undefined);
        while (this.#chunks > 0) await this.#chunk(--this.#chunks).save(undefined);
        this.#log = log;
      }
      if (!log) return;
      const { frameTimesMs, parts } = log;
      const pending = (): number[] =>
        frameTimesMs.slice(this.#chunks * CHUNK_FRAMES, (this.#chunks + 1) * CHUNK_FRAMES);
      for (; pending().length === CHUNK_FRAMES; this.#chunks++) {
        await this.#chunk(this.#chunks).save(pending());
      }
      await this.#head.save({ reels: this.#chunks, parts, frameTimesMs: pending() });
    });
  }

  #chunk(index: number): Kept<number[]> {
    const kind = { name: `${this.#slot}-${index}`, label: `part of ${LABEL}`, version: 1 };
    return new Kept({ ...kind, schema: timesSchema }, this.#storage);
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result;
    return result;
  }
}

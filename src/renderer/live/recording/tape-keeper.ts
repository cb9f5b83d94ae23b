import { z } from 'zod';
import type { Shelf } from '../../../bridge/kept.ts';
import { Kept } from '../../platform/kept.ts';
import { MAX_FRAMES, partSchema, Tape } from './tape.ts';

/** Few enough to write out in a fraction of a frame, however long the recording has grown. */
export const REEL_FRAMES = 2000;
const LABEL = 'your unsaved recording';

const timesSchema = z.array(z.number().positive()).max(REEL_FRAMES);
/** The frames after the last full reel, and all else. */
const headSchema = z.object({
  reels: z
    .int()
    .min(0)
    .max(MAX_FRAMES / REEL_FRAMES),
  parts: z.array(partSchema),
  frameTimesMs: timesSchema,
});

/** Keeps a tape across a reload, a quit or a kill. Each full reel of it is written only once. */
export class TapeKeeper {
  readonly #slot: string;
  readonly #shelf: Shelf | undefined;
  readonly #head: Kept<z.infer<typeof headSchema>>;
  /** The tape that is on the shelf, and how many of its reels. */
  #tape: Tape | undefined;
  #reels = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(slot: string, shelf?: Shelf) {
    this.#slot = slot;
    this.#shelf = shelf;
    this.#head = new Kept({ name: slot, label: LABEL, version: 1, schema: headSchema }, shelf);
  }

  load(): Promise<Tape | undefined> {
    return this.#inTurn(async () => {
      const head = await this.#head.load();
      if (!head) return undefined;
      const reels = await Promise.all(
        Array.from(
          { length: head.reels },
          async (_, index) => (await this.#reel(index).load()) ?? [],
        ),
      );
      const tape = new Tape([...reels, head.frameTimesMs].flat(), head.parts);
      this.#tape = tape;
      this.#reels = head.reels;
      return tape;
    });
  }

  /** Brings the shelf up to date with a tape, which may have grown. `undefined` clears it. */
  save(tape: Tape | undefined): Promise<void> {
    return this.#inTurn(async () => {
      if (tape !== this.#tape) {
        await this.#head.save(undefined);
        while (this.#reels > 0) await this.#reel(--this.#reels).save(undefined);
        this.#tape = tape;
      }
      if (!tape) return;
      const { frameTimesMs, parts } = tape;
      const unreeled = (): number[] =>
        frameTimesMs.slice(this.#reels * REEL_FRAMES, (this.#reels + 1) * REEL_FRAMES);
      for (; unreeled().length === REEL_FRAMES; this.#reels++) {
        await this.#reel(this.#reels).save(unreeled());
      }
      await this.#head.save({ reels: this.#reels, parts, frameTimesMs: unreeled() });
    });
  }

  #reel(index: number): Kept<number[]> {
    const kind = { name: `${this.#slot}-${index}`, label: `part of ${LABEL}`, version: 1 };
    return new Kept({ ...kind, schema: timesSchema }, this.#shelf);
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result;
    return result;
  }
}

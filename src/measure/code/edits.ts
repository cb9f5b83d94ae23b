import { marked } from '../instruments/state/marks.ts';

/** Puts `text` in place of the source from `start` to `end`, which are equal for an insertion. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A source with edits made, which remembers where everything came from. */
export class Edited {
  readonly text: string;
  /** Where each edit's text ends, and where the source goes on after it. */
  readonly #seams: { from: number; to: number; resumes: number }[] = [];

  /** Edits at one place keep their order. */
  constructor(source: string, edits: Edit[]) {
    const parts: string[] = [];
    let [at, length] = [0, 0];
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
      parts.push(source.slice(at, start), text);
      const from = length + start - at;
      [at, length] = [end, from + text.length];
      this.#seams.push({ from, to: length, resumes: end });
    }
    this.text = parts.join('') + source.slice(at);
  }

  /** The offset in the source of one in `text`. */
  sourceOffset(offset: number): number {
    const seam = this.#seams.findLast(({ from }) => from <= offset);
    return seam ? seam.resumes + Math.max(0, offset - seam.to) : offset;
  }
}

export type Range = Pick<Edit, 'start' | 'end'>;

/** At one place, what closes there comes first, then what is put there, then what opens there. */
const PHASES = { close: 0, insert: 1, open: 2, replace: 3 };

/** Collects edits around nested pieces of code, in whatever order they come. */
export class Editor {
  readonly #source: string;
  readonly #edits: (Edit & { phase: number; depth: number; order: number })[] = [];

  constructor(source: string) {
    this.#source = source;
  }

  /** Of two wraps around the same code, the earlier is the outer. */
  wrap({ start, end }: Range, before: string, after: string): void {
    const [size, order] = [end - start, this.#edits.length];
    this.#edits.push(
      { start, end: start, text: before, phase: PHASES.open, depth: -size, order },
      { start: end, end, text: after, phase: PHASES.close, depth: size, order: -order },
    );
  }

  replace(start: number, end: number, text: string): void {
    const phase = start === end ? PHASES.insert : PHASES.replace;
    this.#edits.push({ start, end, text, phase, depth: 0, order: this.#edits.length });
  }

  /** The offsets at which an edit ends. */
  ends(): Set<number> {
    return new Set(this.#edits.map(({ end }) => end));
  }

  /** Each is marked, so that the page can undo it in what `Function.toString` gives. */
  edits(shift: number): Edit[] {
    return this.#edits
      .toSorted(
        (a, b) => a.start - b.start || a.phase - b.phase || a.depth - b.depth || a.order - b.order,
      )
      .map(({ start, end, text }) => ({
        start: start + shift,
        end: end + shift,
        text: marked(text, this.#source.slice(start, end)),
      }));
  }
}

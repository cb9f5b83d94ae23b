import { memoised } from '../../../common/memoised.ts';

export const SLICE_MS = 100;
/** Sums that differ by less are alike. It is far less than a pixel. */
const LEAST_DIFFERENCE = 0.004;
const NOISE = 1e-9;
/** Later kinds of output share one sum. */
const MOST_KINDS = 300;
const OTHER = 'other';
/** A larger array is summed by this many of its members, evenly spread. */
const MOST_MEMBERS = 4096;
/** Makes the last bit of a 32-bit float too small to count, and a pixel's move large enough. */
const BITS_SCALE = 1e-6;
const NUMBER = /-?\d+\.?\d*(?:e[-+]?\d+)?/g;
const GOLDEN = 0.618_033_988_749_895;

interface Kind {
  /** By slice. */
  sums: Map<number, number>;
  /** How many values have gone into the latest sum. */
  added: number;
}

/**
 * Sums whatever a game puts out, by kind and by slice of time. Unlike a hash, a sum hardly moves for
 * the noise of arithmetic. Each value has a weight of its own, so that two changes do not cancel out.
 */
export class Sums {
  readonly #clock: { nowMs: number };
  readonly #sliceMs: number;
  readonly #kinds = new Map<string, Kind>();
  #prepared = 0;
  #preparations = 0;

  constructor(clock: { nowMs: number }, sliceMs: number = SLICE_MS) {
    this.#clock = clock;
    this.#sliceMs = sliceMs;
  }

  get slice(): number {
    return Math.floor(this.#clock.nowMs / this.#sliceMs);
  }

  /** Takes what decides the next thing that is added, such as its path, paint or uniforms. */
  prepare(values: ArrayLike<unknown>): void {
    this.#prepared += (1 + this.#total(values)) * weightAt(this.#preparations++);
  }

  add(kind: string, values: ArrayLike<unknown>): void {
    const known = this.#kinds.get(kind) ?? this.#open(kind);
    const { slice } = this;
    const sum = known.sums.get(slice);
    known.added = sum === undefined ? 0 : known.added + 1;
    const value = 1 + this.#prepared + this.#total(values);
    known.sums.set(slice, (sum ?? 0) + value * weightAt(known.added));
    this.#prepared = 0;
    this.#preparations = 0;
  }

  /** A game may draw by a call that is not known here, such as that of an extension. */
  endTurn(): void {
    if (this.#preparations > 0) this.add(OTHER, []);
  }

  /** All the slices so far, but for the one that is under way. */
  read(): Record<string, number[]> {
    return Object.fromEntries(
      [...this.#kinds].map(([kind, { sums }]) => [
        kind,
        Array.from({ length: this.slice }, (_, at) => sums.get(at) ?? 0),
      ]),
    );
  }

  /** The slices in which each kind was put out, with their sums. They are then forgotten. */
  take(): [kind: string, sums: [slice: number, sum: number][]][] {
    const kinds = [...this.#kinds];
    this.#kinds.clear();
    return kinds.map(([kind, { sums }]) => [kind, [...sums]]);
  }

  #open(kind: string): Kind {
    const name = this.#kinds.size < MOST_KINDS ? kind : OTHER;
    const known = this.#kinds.get(name) ?? { sums: new Map(), added: 0 };
    this.#kinds.set(name, known);
    return known;
  }

  #total(values: ArrayLike<unknown>): number {
    const stride = Math.ceil(values.length / MOST_MEMBERS) | 1;
    let total = 0;
    for (let index = 0; index < values.length; index += stride) {
      total += this.#score(values[index]) * weightAt(index);
    }
    return total;
  }

  #score(value: unknown): number {
    if (typeof value === 'number') return Math.abs(value) < 1e12 ? value : 0;
    if (typeof value === 'string') return this.#scoreText(value);
    if (Array.isArray(value)) return this.#total(value);
    if (value instanceof ArrayBuffer) return this.#score(new Uint8Array(value));
    if (!ArrayBuffer.isView(value)) return Number(value === true);
    // Vertices mix floats with packed colours, so they are summed by their bits.
    const { buffer, byteOffset, byteLength } = value;
    return byteOffset % 4 === 0 && byteLength > 64
      ? this.#total(new Int32Array(buffer, byteOffset, byteLength >> 2)) * BITS_SCALE
      : this.#total(value as Uint8Array);
  }

  /** The numbers in a text count as numbers, as those of a style must. */
  readonly #scoreText = memoised((text: string): number => {
    let hash = 0;
    for (const letter of text.replace(NUMBER, '')) hash = (hash * 31 + letter.charCodeAt(0)) % 9973;
    return hash + this.#total((text.match(NUMBER) ?? []).map(Number));
  });
}

export function areAlike(sum: number, other: number): boolean {
  return Math.abs(sum - other) <= LEAST_DIFFERENCE + NOISE * Math.abs(sum);
}

function weightAt(index: number): number {
  const turns = index * GOLDEN;
  return 1 + turns - Math.floor(turns);
}

import type { Picture } from '../reports.ts';
import { TEXT } from '../terms.ts';

const MOST_LOOKS = 2000;
/** Of a longer list of numbers, only so many are hashed, evenly spread. */
const MOST_SAMPLES = 4096;
const LONGEST_TEXT = 120;
const FNV_PRIME = 0x01000193;

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** All that a game has shown lately, as one hash for each look. A look is a kind of thing. */
export class Sketch {
  readonly #hashes = new Map<string, number>();

  note(look: string, hash: number): void {
    const before = this.#hashes.get(look);
    if (before !== undefined || this.#hashes.size < MOST_LOOKS) {
      this.#hashes.set(look, stir(before ?? 0, hash));
    }
  }

  take(): Picture {
    const picture = [...this.#hashes];
    this.#hashes.clear();
    return picture;
  }
}

/** A score that counts up is still the same thing. */
export function textLook(text: string): string {
  return TEXT + text.trim().slice(0, LONGEST_TEXT).replace(/\d+/g, '0');
}

/** Adds a number, a string or a list of them to a hash. Anything else leaves it as it is. */
export function mix(hash: number, value: unknown): number {
  if (typeof value === 'number') {
    float[0] = value;
    return stir(hash, floatBits[0] ?? 0);
  }
  let mixed = hash;
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) mixed = stir(mixed, value.charCodeAt(at));
  } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    // An odd stride meets every field of a vertex and every channel of a pixel.
    const stride = Math.floor(list.length / MOST_SAMPLES) | 1;
    for (let at = 0; at < list.length; at += stride) mixed = mix(mixed, list[at]);
  }
  return mixed;
}

function stir(hash: number, bits: number): number {
  const product = Math.imul(hash ^ bits, FNV_PRIME);
  return (product ^ (product >>> 15)) + 1;
}

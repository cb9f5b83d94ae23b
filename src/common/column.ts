/** Small, since a file may hold thousands of columns of a few numbers each. */
const FIRST_CHUNK_LENGTH = 8;
/** Large enough that starting one is rare. */
const LONGEST_CHUNK = 4096;

/** A list of numbers that grows without copying, which a plain array of millions does not. */
export class Column {
  length = 0;
  readonly #chunks: Float64Array[] = [];
  #chunk = new Float64Array(0);
  #used = 0;

  push(value: number): void {
    if (this.#used === this.#chunk.length) {
      this.#chunk = new Float64Array(Math.min(LONGEST_CHUNK, this.length || FIRST_CHUNK_LENGTH));
      this.#chunks.push(this.#chunk);
      this.#used = 0;
    }
    this.#chunk[this.#used++] = value;
    this.length++;
  }

  toArray(): Float64Array {
    const values = new Float64Array(this.length);
    let start = 0;
    for (const chunk of this.#chunks) {
      values.set(chunk.subarray(0, this.length - start), start);
      start += chunk.length;
    }
    return values;
  }
}

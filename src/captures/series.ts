/** A list of numbers that grows outside the JavaScript heap. */
export class Series {
  #values = new Float64Array(8);
  length = 0;

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new Float64Array(this.length * 2);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length++] = value;
  }

  /** A view of the values, not a copy. */
  get values(): Float64Array {
    return this.#values.subarray(0, this.length);
  }
}

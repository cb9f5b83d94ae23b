/** A value of `width` numbers, noted each time that it changed. The first is how it started. */
export interface Series {
  width: number;
  timesMs: number[];
  /** One value after another. */
  values: number[];
}

/** The changes of a series, each a vector with a length and a wait. */
export class Steps {
  readonly count: number;
  readonly width: number;
  readonly sizes: Float64Array;
  readonly waitsMs: Float64Array;
  readonly #by: Float64Array;

  constructor({ width, timesMs, values }: Series, isAngle: boolean) {
    this.count = timesMs.length - 1;
    this.width = width;
    this.sizes = new Float64Array(this.count);
    this.waitsMs = new Float64Array(this.count);
    this.#by = new Float64Array(this.count * width);
    for (let index = 0; index < this.#by.length; index++) {
      const by = (values[index + width] ?? 0) - (values[index] ?? 0);
      this.#by[index] = isAngle ? shortWay(by) : by;
    }
    for (let step = 0; step < this.count; step++) {
      this.sizes[step] = Math.sqrt(this.dot(step, step));
      this.waitsMs[step] = (timesMs[step + 1] ?? 0) - (timesMs[step] ?? 0);
    }
  }

  along(step: number, axis: number): number {
    return this.#by[step * this.width + axis] ?? 0;
  }

  dot(a: number, b: number): number {
    let total = 0;
    for (let axis = 0; axis < this.width; axis++)
      total += this.along(a, axis) * this.along(b, axis);
    return total;
  }

  /** Makes one step go as far, and the same way, as another. */
  copy(from: number, to: number): void {
    this.#by.copyWithin(to * this.width, from * this.width, (from + 1) * this.width);
    this.sizes[to] = this.sizes[from] ?? 0;
  }

  /** The diagonal of the box that holds the whole path. */
  reach(): number {
    let squared = 0;
    for (let axis = 0; axis < this.width; axis++) {
      let [at, low, high] = [0, 0, 0];
      for (let step = 0; step < this.count; step++) {
        at += this.along(step, axis);
        low = Math.min(low, at);
        high = Math.max(high, at);
      }
      squared += (high - low) ** 2;
    }
    return Math.sqrt(squared);
  }

  /** The share of steps that are whole numbers, and the same as the one before. */
  wholeShare(): number {
    let whole = 0;
    for (let step = 0; step < this.count; step++) {
      let isWhole = true;
      for (let axis = 0; axis < this.width && isWhole; axis++) {
        const by = this.along(step, axis);
        isWhole = Number.isInteger(by) && by === this.along(Math.max(0, step - 1), axis);
      }
      if (isWhole) whole++;
    }
    return whole / this.count;
  }
}

function shortWay(radians: number): number {
  return radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
}

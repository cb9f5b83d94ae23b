export type Vector = readonly number[];

export function distance(a: Vector, b: Vector): number {
  let total = 0;
  for (let axis = 0; axis < a.length; axis++) total += ((a[axis] ?? 0) - (b[axis] ?? 0)) ** 2;
  return Math.sqrt(total);
}

/** The index of the first of `xs` that is at least `x`, or their number. They must not fall. */
export function firstFrom(xs: Vector, x: number): number {
  let low = 0;
  let high = xs.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((xs[middle] ?? 0) < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Reads the curve through `xs` and `ys` at `x`. The `xs` must not fall; the ends are held. */
export function interpolate(xs: Vector, ys: Vector, x: number): number {
  const after = firstFrom(xs, x);
  if (after === 0) return ys[0] ?? 0;
  if (after === xs.length) return ys[after - 1] ?? 0;
  const x0 = xs[after - 1] ?? 0;
  const y0 = ys[after - 1] ?? 0;
  return y0 + (((ys[after] ?? 0) - y0) * (x - x0)) / ((xs[after] ?? 0) - x0);
}

export type Vector = readonly number[];

export function plus(a: Vector, b: Vector): Vector {
  return a.map((value, axis) => value + (b[axis] ?? 0));
}

export function minus(a: Vector, b: Vector): Vector {
  return a.map((value, axis) => value - (b[axis] ?? 0));
}

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let axis = 0; axis < a.length; axis++) total += (a[axis] ?? 0) * (b[axis] ?? 0);
  return total;
}

export function length(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function distance(a: Vector, b: Vector): number {
  let total = 0;
  for (let axis = 0; axis < a.length; axis++) total += ((a[axis] ?? 0) - (b[axis] ?? 0)) ** 2;
  return Math.sqrt(total);
}

/** Reads the curve through `xs` and `ys` at `x`. The `xs` must not fall; the ends are held. */
export function interpolate(xs: Vector, ys: Vector, x: number): number {
  const after = xs.findIndex((candidate) => candidate >= x);
  if (after <= 0) return ys.at(after) ?? 0;
  const [x0 = 0, x1 = 0] = [xs[after - 1], xs[after]];
  const [y0 = 0, y1 = 0] = [ys[after - 1], ys[after]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

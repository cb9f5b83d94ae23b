/**
 * The sine of an angle given in whole turns, to within 4 parts in a million. The last bits of
 * `Math.sin` differ between engines; those of sums and products do not.
 */
export function sine(turns: number): number {
  const wrapped = turns - Math.round(turns);
  const folded = Math.abs(wrapped) > 0.25 ? Math.sign(wrapped) * 0.5 - wrapped : wrapped;
  const x = folded * 2 * Math.PI;
  const xx = x * x;
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - xx / 72))));
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}

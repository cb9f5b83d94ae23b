/** Moves a thing along with the wind, or against it. */
export function drift(thing: { x: number }, pixels: number): void {
  thing.x += pixels;
}

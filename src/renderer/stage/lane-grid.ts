/** Lanes fill equal cells from the top left, row by row, as a CSS grid of this shape does. */
export function laneGrid(lanes: number): { columns: number; rows: number } {
  const rows = lanes > 3 ? 2 : 1;
  return { columns: Math.max(1, Math.ceil(lanes / rows)), rows };
}

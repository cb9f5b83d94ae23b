/** Lanes fill equal cells from the top left, row by row, as a CSS grid of this shape does. */
export function laneGrid(lanes: number): { columns: number; rows: number } {
  const rows = lanes > 3 ? 2 : 1;
  return { columns: Math.max(1, Math.ceil(lanes / rows)), rows };
}

const GUTTER_PX = 2;

/** A lane's pixels, counted from the bottom left as WebGL counts them. All lanes are one size. */
export function laneArea(
  index: number,
  lanes: number,
  canvas: { width: number; height: number },
): { left: number; bottom: number; width: number; height: number } {
  const { columns, rows } = laneGrid(lanes);
  const pitchX = (canvas.width + GUTTER_PX) / columns;
  const pitchY = (canvas.height + GUTTER_PX) / rows;
  return {
    left: Math.round((index % columns) * pitchX),
    bottom: Math.round((rows - 1 - Math.floor(index / columns)) * pitchY),
    width: Math.max(1, Math.floor(pitchX - GUTTER_PX)),
    height: Math.max(1, Math.floor(pitchY - GUTTER_PX)),
  };
}

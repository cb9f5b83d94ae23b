/** Neighbours that differ by this much in brightness, of 255, lie on an edge. */
const EDGE = 24;
/** Edges this many pixels apart in a row belong together, as the letters of a word do. */
const GAP = 2;
/** As shares of the picture: what is smaller is a speck, and what is larger is scenery. */
const NARROWEST = 0.03;
const WIDEST = 0.7;
const TALLEST = 0.4;
/** Where a start button most often is. */
const LIKELIEST = { across: 0.5, down: 0.55 };

/** A point in a picture, from 0 to 1 each way. */
export interface Spot {
  across: number;
  down: number;
}

/** The middles of the shapes that stand out in a small grey picture, the likeliest button first. */
export function findBlobs(grey: number[], width: number): Spot[] {
  const height = grey.length / width;
  const differs = (at: number, other: number): boolean =>
    Math.abs((grey[at] ?? 0) - (grey[other] ?? grey[at] ?? 0)) >= EDGE;
  const edges = new Set(
    [...grey.keys()].filter(
      (at) => ((at + 1) % width && differs(at, at + 1)) || differs(at, at + width),
    ),
  );

  const spots: Spot[] = [];
  for (const seed of edges) {
    edges.delete(seed);
    const blob = [seed];
    for (const at of blob) {
      const [left, right] = [Math.min(GAP, at % width), Math.min(GAP, width - 1 - (at % width))];
      for (const row of [at - width, at, at + width]) {
        for (let near = row - left; near <= row + right; near++)
          if (edges.delete(near)) blob.push(near);
      }
    }
    const [across, wide] = extent(blob.map((at) => ((at % width) + 1) / width));
    const [down, tall] = extent(blob.map((at) => (Math.floor(at / width) + 1) / height));
    if (wide >= NARROWEST && wide <= WIDEST && tall > 0 && tall <= TALLEST)
      spots.push({ across, down });
  }
  const distance = ({ across, down }: Spot): number =>
    Math.hypot(across - LIKELIEST.across, down - LIKELIEST.down);
  return spots.sort((a, b) => distance(a) - distance(b));
}

function extent(values: number[]): [middle: number, size: number] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return [(least + most) / 2, most - least];
}

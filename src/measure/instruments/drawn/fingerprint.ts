import type { Canvas } from './scope.ts';

type CopyContext = OffscreenCanvasRenderingContext2D;

const SIDE = 128;
/** The cosine and the sine of the two longest waves, at each dot along a side. */
const WAVES = [1, 2].flatMap((waves) =>
  [Math.cos, Math.sin].map((wave) =>
    Float64Array.from({ length: SIDE }, (_, at) => wave((2 * Math.PI * waves * at) / SIDE)),
  ),
);
export const FINGERPRINT_SIZE = 2 * WAVES.length;

/** Taken before anything is patched, so that our own copy is not followed. */
const { getContext } = OffscreenCanvas.prototype;
const { drawImage, getImageData, clearRect } = OffscreenCanvasRenderingContext2D.prototype;
let copy: CopyContext | undefined;

/**
 * The picture's longest waves, across and down. They change smoothly as things move, so the path
 * that they trace has the same length however often it is sampled.
 */
export function fingerprint(canvas: Canvas): number[] | undefined {
  const data = shrink(canvas);
  if (!data) return undefined;
  const [columns, rows] = [new Float64Array(SIDE), new Float64Array(SIDE)];
  for (let y = 0, at = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++, at += 4) {
      const light = ((data[at] ?? 0) + 2 * (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) / 1020;
      columns[x] = (columns[x] ?? 0) + light;
      rows[y] = (rows[y] ?? 0) + light;
    }
  }
  return [columns, rows].flatMap((sums) =>
    WAVES.map((wave) => sums.reduce((total, light, at) => total + light * (wave[at] ?? 0), 0)),
  );
}

function shrink(canvas: Canvas): Uint8ClampedArray | undefined {
  const options = { willReadFrequently: true };
  const pen =
    copy ??
    (Reflect.apply(getContext, new OffscreenCanvas(SIDE, SIDE), ['2d', options]) as CopyContext);
  try {
    clearRect.call(pen, 0, 0, SIDE, SIDE);
    pen.imageSmoothingQuality = 'medium';
    Reflect.apply(drawImage, pen, [canvas, 0, 0, SIDE, SIDE]);
    const { data } = getImageData.call(pen, 0, 0, SIDE, SIDE);
    copy = pen;
    return data;
  } catch {
    // The canvas holds an image from another origin, and so does the copy from now on.
    copy = undefined;
    return undefined;
  }
}

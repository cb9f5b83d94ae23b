import { after, wrap } from '../../../game/page/patch.ts';
import type { Vector } from '../../maths.ts';
import type { Following } from './following.ts';
import { isPanel } from './meters.ts';

const SIDE = 128;
/** Reading pixels is slow, so it is done at most 75 times a second. */
const LOOK_INTERVAL_MS = 13;
const WAVES = [1, 2];
/** In units of `fingerprint`: about what one bright dot of the small copy adds to it. */
const GRAIN = 0.5;
/** A canvas whose pixels are written this often is the picture itself, not a texture. */
const PIXEL_WRITES = 5;

/** The last resort: follows the picture as a whole, where draw calls say nothing. */
export function followPixels({ session, recorder, settings }: Following): void {
  const { clock, afterFrame } = session;
  const writes = new Map<HTMLCanvasElement, number>();
  const written = new Set<HTMLCanvasElement>();
  let lookAtMs = 0;
  let copy: OffscreenCanvasRenderingContext2D | null | undefined;

  after(CanvasRenderingContext2D.prototype, 'putImageData', ({ canvas }) => {
    writes.set(canvas, (writes.get(canvas) ?? 0) + 1);
    if ((writes.get(canvas) ?? 0) >= PIXEL_WRITES) written.add(canvas);
  });
  if (settings.pixels) {
    wrap<HTMLCanvasElement, [string, object?]>(
      HTMLCanvasElement.prototype,
      'getContext',
      (_canvas, args, proceed) => {
        args[1] = { ...args[1], preserveDrawingBuffer: true };
        return proceed();
      },
    );
  }

  afterFrame.push(() => {
    if (clock.nowMs < lookAtMs) return;
    lookAtMs = clock.nowMs + LOOK_INTERVAL_MS;
    for (const canvas of settings.pixels ? document.querySelectorAll('canvas') : written) {
      copy ??= new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
      const picture = copy && !isPanel(canvas) && fingerprint(canvas, copy);
      if (!picture) continue;
      const look = `${canvas.width}×${canvas.height}`;
      recorder.see(canvas, {
        kind: 'pixels of a canvas',
        look,
        grain: GRAIN,
        at: [],
        values: { picture },
      });
    }
    written.clear();
  });
}

/** Taken before draw calls are followed, so that our own copy is not. */
const { drawImage, reset } = OffscreenCanvasRenderingContext2D.prototype;

/**
 * The picture's longest waves, across and down. They change smoothly as things move, so the path
 * that they trace has the same length however often it is sampled.
 */
function fingerprint(
  canvas: HTMLCanvasElement,
  copy: OffscreenCanvasRenderingContext2D,
): Vector | undefined {
  const [columns, rows] = [new Float64Array(SIDE), new Float64Array(SIDE)];
  try {
    reset.call(copy);
    copy.imageSmoothingQuality = 'medium';
    Reflect.apply(drawImage, copy, [canvas, 0, 0, SIDE, SIDE]);
    const { data } = copy.getImageData(0, 0, SIDE, SIDE);
    for (let dot = 0; dot < SIDE * SIDE; dot++) {
      const light =
        ((data[dot * 4] ?? 0) + 2 * (data[dot * 4 + 1] ?? 0) + (data[dot * 4 + 2] ?? 0)) / 1020;
      const [x, y] = [dot % SIDE, Math.floor(dot / SIDE)];
      columns[x] = (columns[x] ?? 0) + light;
      rows[y] = (rows[y] ?? 0) + light;
    }
  } catch {
    // The canvas is empty, or holds an image from another origin.
    return undefined;
  }
  return [columns, rows].flatMap((sums) =>
    WAVES.flatMap((waves) =>
      [Math.cos, Math.sin].map((wave) =>
        sums.reduce(
          (total, light, at) => total + light * wave((2 * Math.PI * waves * at) / SIDE),
          0,
        ),
      ),
    ),
  );
}

import { after, wrap } from '../../../game/page/patch.ts';
import type { Vector } from '../../maths.ts';
import type { Following } from './following.ts';
import { isPanel } from './meters.ts';
import { CANVASES, type Canvas, isShown, PENS } from './scope.ts';

const SIDE = 128;
/** Reading pixels is slow, so it is done at most 75 times a second. */
const LOOK_INTERVAL_MS = 13;
const WAVES = [1, 2];
/** In units of `fingerprint`: about what one bright dot of the small copy adds to it. */
const GRAIN = 0.5;
/** A canvas whose pixels are written this often is the picture itself, not a texture. */
const PIXEL_WRITES = 5;
const COPY_OPTIONS = { willReadFrequently: true };

/** The last resort: follows the picture as a whole, where draw calls say nothing. */
export function followPixels({ session, recorder, settings }: Following): void {
  const { clock, afterFrame } = session;
  const writes = new Map<Canvas, number>();
  const written = new Set<Canvas>();
  let lookAtMs = 0;
  let copy: OffscreenCanvasRenderingContext2D | null | undefined;

  for (const prototype of PENS) {
    after(prototype, 'putImageData', ({ canvas }) => {
      writes.set(canvas, (writes.get(canvas) ?? 0) + 1);
      if ((writes.get(canvas) ?? 0) >= PIXEL_WRITES) written.add(canvas);
    });
  }
  const all = new Set<Canvas>();
  for (const prototype of settings.pixels ? CANVASES : []) {
    wrap<Canvas, [string, object?]>(prototype, 'getContext', (canvas, args, proceed) => {
      if (args[1] !== COPY_OPTIONS) all.add(canvas);
      args[1] = { ...args[1], preserveDrawingBuffer: true };
      return proceed();
    });
  }

  afterFrame.push(() => {
    if (clock.nowMs < lookAtMs) return;
    lookAtMs = clock.nowMs + LOOK_INTERVAL_MS;
    for (const canvas of settings.pixels ? [...all].filter(isShown) : written) {
      copy ??= new OffscreenCanvas(SIDE, SIDE).getContext('2d', COPY_OPTIONS);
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
function fingerprint(canvas: Canvas, copy: OffscreenCanvasRenderingContext2D): Vector | undefined {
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

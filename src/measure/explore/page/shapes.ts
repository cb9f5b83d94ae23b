import { wrap } from '../../../game/page/patch.ts';
import { findBlobs } from '../blobs.ts';
import type { Point } from '../reports.ts';
import { onCanvas, stageCanvas } from './stage.ts';

const WIDTH = 160;
const HEIGHT = 90;
/** Taken before it is watched, since looking is not the game's doing. */
const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;

/**
 * Returns a function that finds what stands out on the game's canvas. Going by pixels, it finds
 * the buttons of any engine, however it draws them.
 */
export function watchShapes(): () => Point[] {
  // Otherwise a WebGL canvas reads as blank once it has reached the screen.
  wrap(HTMLCanvasElement.prototype, 'getContext', (_canvas, args, proceed) => {
    if (String(args[0]).includes('webgl'))
      args[1] = { ...Object(args[1]), preserveDrawingBuffer: true };
    return proceed();
  });

  return () => {
    const canvas = stageCanvas();
    return canvas
      ? findBlobs(greyOf(canvas), WIDTH).flatMap(
          ({ across, down }) => onCanvas(canvas, across, down) ?? [],
        )
      : [];
  };
}

function greyOf(canvas: HTMLCanvasElement): number[] {
  const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  if (!pen) return [];
  try {
    pen.imageSmoothingQuality = 'medium';
    Reflect.apply(drawImage, pen, [canvas, 0, 0, WIDTH, HEIGHT]);
    const { data } = pen.getImageData(0, 0, WIDTH, HEIGHT);
    return Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
      const [red = 0, green = 0, blue = 0] = data.subarray(4 * pixel, 4 * pixel + 3);
      return 0.21 * red + 0.72 * green + 0.07 * blue;
    });
  } catch {
    // The canvas is empty, or holds an image from another origin.
    return [];
  }
}

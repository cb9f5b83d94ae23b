import { memoised } from '../../../../common/memoised.ts';
import { nameOfImage } from '../image-names.ts';
import { isMeter } from '../meters.ts';
import { type Look, PIXEL_GRAIN, type Sort, sortOf } from '../sighting.ts';

// The sorts of things on a 2D canvas.

const SIZES = { position: 2, rotation: 1, size: 2, opacity: 1 };
/** An image also has the place on its sprite sheet that it is cut from. */
const IMAGE_SIZES = { ...SIZES, animation: 2 };

function sized({ paint, width, height }: Look): string {
  return width ? `${paint} ${width}×${height}`.trim() : paint;
}

function shape(kind: string): Sort {
  return sortOf(kind, PIXEL_GRAIN, SIZES, sized);
}

export const RECTANGLE = shape('rectangle');
export const TEXT = shape('text');
export const CIRCLE = shape('circle');
export const ELLIPSE = shape('ellipse');
export const LINE_START = shape('line start');
export const LINE_END = shape('line end');
export const PATH = shape('path');

/** Words without their numbers, or nothing for a frame-rate meter. */
export const wordsOf = memoised((text: string): string => {
  const words = text.slice(0, 30);
  return isMeter(words) ? '' : `“${words.replace(/\d+/g, '#')}”`;
});

export interface DrawnImage {
  width: number;
  height: number;
}

interface ImageLabel {
  sort: Sort;
  /** Tells apart images that have no file name, such as the layers of a background. */
  id: string;
}

const imageSort = memoised((kind: string) =>
  sortOf(kind, PIXEL_GRAIN, IMAGE_SIZES, (look) => sized({ ...look, paint: '' })),
);
const labels = new WeakMap<DrawnImage, ImageLabel>();
let unnamed = 0;

export function labelOf(image: DrawnImage): ImageLabel {
  let label = labels.get(image);
  if (!label) {
    const file = nameOfImage(image);
    label = { sort: imageSort(file ? `image ${file}` : 'image'), id: file ? '' : `${++unnamed}` };
    labels.set(image, label);
  }
  return label;
}

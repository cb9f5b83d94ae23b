import type { Film } from '../film.ts';
import { type ClipFormat, MAX_CLIP_BYTES } from './format.ts';
import { encodeGif } from './gif.ts';
import { ClipSheet } from './sheet.ts';
import { encodeWebm } from './webm.ts';

const ENCODERS = { gif: encodeGif, webm: encodeWebm };
/** A GIF pays for each pixel that changes. */
const FIRST_SCALE: Record<ClipFormat, number> = { gif: 0.8, webm: 1 };
/** Size falls more slowly than area. */
const SHRINK_MARGIN = 0.85;

/** Sets films side by side in one clip, as large as fits in `MAX_CLIP_BYTES`. It needs a browser. */
export async function encodeClip(
  films: Film[],
  format: ClipFormat,
  onShare: (share: number) => void = () => undefined,
): Promise<Blob> {
  for (let scale = FIRST_SCALE[format]; ; ) {
    const sheet = new ClipSheet(films, scale);
    const clip = await ENCODERS[format](sheet, onShare).finally(() => sheet.close());
    if (clip.size < MAX_CLIP_BYTES) return clip;
    scale *= SHRINK_MARGIN * Math.sqrt(MAX_CLIP_BYTES / clip.size);
  }
}

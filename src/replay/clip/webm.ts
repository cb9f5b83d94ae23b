import { BufferTarget, CanvasSource, Output, WebMOutputFormat } from 'mediabunny';
import { PICTURES_PER_SECOND } from '../film.ts';
import { CLIP_COMMENT, MAX_CLIP_BYTES } from './format.ts';
import type { ClipSheet } from './sheet.ts';

/** Sharp enough for a game that scrolls. */
const BITS_PER_PIXEL = 0.08;
/** An encoder only aims at its bitrate. */
const SIZE_MARGIN = 0.75;

/** With the browser's own encoder. VP8 cannot mark a canvas's full range, and would play darker. */
export async function encodeWebm(
  sheet: ClipSheet,
  onShare: (share: number) => void,
): Promise<Blob> {
  const { canvas } = sheet;
  const timesMs = sheet.timesMs(PICTURES_PER_SECOND);
  const bitsPerFrame = Math.min(
    BITS_PER_PIXEL * canvas.width * canvas.height,
    (8 * SIZE_MARGIN * MAX_CLIP_BYTES) / timesMs.length,
  );
  const bitrate = Math.round(bitsPerFrame * PICTURES_PER_SECOND);
  const source = new CanvasSource(canvas, { codec: 'vp9', bitrate });
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  output.addVideoTrack(source, { frameRate: PICTURES_PER_SECOND, name: CLIP_COMMENT });
  await output.start();
  for (const [index, timeMs] of timesMs.entries()) {
    await sheet.draw(timeMs);
    await source.add(index / PICTURES_PER_SECOND, 1 / PICTURES_PER_SECOND);
    onShare(index / timesMs.length);
  }
  await output.finalize();
  return new Blob([output.target.buffer ?? ''], { type: 'video/webm' });
}

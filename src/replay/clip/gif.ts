import { Encoder } from 'modern-gif';
import { CLIP_COMMENT, GIF_FPS } from './format.ts';
import type { ClipSheet } from './sheet.ts';

/** Each divides a film's rate, so that smooth movement stays smooth. */
const RATES_FPS = [GIF_FPS, 15, 10] as const;
/** The encoder holds every frame until the end, at four bytes a pixel. */
const MOST_PIXELS = 100_000_000;
/** A GIF counts time in hundredths of a second. */
const TICK_MS = 10;
/** With fewer colours, more pixels are the same as in the frame before, and cost nothing. */
const COLORS = 127;
const [EXTENSION, COMMENT, TRAILER] = [0x21, 0xfe, 0x3b];

export async function encodeGif(sheet: ClipSheet, onShare: (share: number) => void): Promise<Blob> {
  const { width, height } = sheet.canvas;
  const fps = RATES_FPS.find((one) => sheet.timesMs(one).length * width * height <= MOST_PIXELS);
  const timesMs = sheet.timesMs(fps ?? RATES_FPS[2]);
  const tickAt = (timeMs: number): number => TICK_MS * Math.round(timeMs / TICK_MS);
  const encoder = new Encoder({ width, height, maxColors: COLORS });
  for (const [index, timeMs] of timesMs.entries()) {
    await sheet.draw(timeMs);
    const { data } = sheet.pen.getImageData(0, 0, width, height);
    const delay = tickAt(timesMs[index + 1] ?? sheet.toMs) - tickAt(timeMs);
    await encoder.encode({ data, delay });
    // Choosing colours and packing take as long again.
    onShare(index / timesMs.length / 2);
  }
  return withComment(await encoder.flush('blob'));
}

/** The encoder writes no comments. One may stand just before the last byte. */
function withComment(gif: Blob): Blob {
  const start = Uint8Array.of(EXTENSION, COMMENT, CLIP_COMMENT.length);
  const parts = [gif.slice(0, -1), start, CLIP_COMMENT, Uint8Array.of(0, TRAILER)];
  return new Blob(parts, { type: gif.type });
}

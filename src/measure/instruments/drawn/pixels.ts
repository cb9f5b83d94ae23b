import { wrap } from '../../../game/page/patch.ts';
import { FINGERPRINT_SIZE, fingerprint } from './fingerprint.ts';
import type { Following } from './following.ts';
import { isPanel } from './meters.ts';
import { CANVASES, type Canvas, isShown, PENS } from './scope.ts';
import { blankSighting, type Sighting, sortOf } from './sighting.ts';
import { tap } from './tap.ts';

/** Reading pixels is slow, so it is done at most 75 times a second. */
const LOOK_INTERVAL_MS = 13;
/** In units of `fingerprint`: about what one bright dot of the small copy adds to it. */
const GRAIN = 0.5;
/** A canvas whose pixels are written in so many turns is the picture itself, not a texture. */
const PIXEL_WRITES = 5;
/** Contexts whose drawing cannot be followed call by call. */
const UNREADABLE = ['webgpu', 'bitmaprenderer'];
const TAINTED =
  'A canvas could be followed only by its pixels, and those cannot be read because it shows an image from another origin.';

const PIXELS = sortOf(
  'pixels of a canvas',
  GRAIN,
  { picture: FINGERPRINT_SIZE },
  ({ width, height }) => `${width}×${height}`,
);

/** The last resort: follows the picture as a whole, where draw calls say nothing. */
export function followPixels({ session, recorder, settings }: Following): void {
  const { clock } = session;
  const always = new Set<Canvas>();
  const written = new Set<Canvas>();
  const writes = new WeakMap<Canvas, { turns: number; lastMs: number }>();
  // The canvas itself stands for its element, which is another thing.
  const pictures = new WeakMap<Canvas, Sighting>();
  let lookAtMs = 0;

  for (const prototype of PENS) {
    tap(prototype, 'putImageData', ({ canvas }) => {
      const { turns = 0, lastMs = -1 } = writes.get(canvas) ?? {};
      writes.set(canvas, { turns: turns + Number(lastMs !== clock.nowMs), lastMs: clock.nowMs });
      if (turns >= PIXEL_WRITES) written.add(canvas);
    });
  }
  for (const prototype of CANVASES) {
    wrap<Canvas, [string, object?]>(prototype, 'getContext', (canvas, args, proceed) => {
      if (settings.pixels) args[1] = { ...args[1], preserveDrawingBuffer: true };
      const context = proceed();
      if (context && (settings.pixels || UNREADABLE.includes(args[0]))) always.add(canvas);
      return context;
    });
  }

  const follow = (canvas: Canvas): void => {
    if (isPanel(canvas) || canvas.width * canvas.height === 0) return;
    const values = fingerprint(canvas);
    if (!values) return void recorder.limits.add(TAINTED);
    const picture = pictures.get(canvas) ?? blankSighting(PIXELS);
    pictures.set(canvas, picture);
    Object.assign(picture, { values, width: canvas.width, height: canvas.height });
    recorder.see(picture, PIXELS, picture);
  };
  session.afterFrame.push(() => {
    if (clock.nowMs < lookAtMs) return;
    lookAtMs = clock.nowMs + LOOK_INTERVAL_MS;
    for (const canvas of always) if (isShown(canvas)) written.add(canvas);
    for (const canvas of written) follow(canvas);
    written.clear();
  });
}

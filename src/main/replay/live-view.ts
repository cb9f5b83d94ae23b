import { app, type NativeImage, type WebContents } from 'electron';

/** Often enough to follow, and seldom enough to cost a check next to nothing. */
const PICTURE_EVERY_MS = 200;
/** Several runs go on at once. One window is followed until it has painted nothing for this long. */
const SWITCH_AFTER_MS = 1000;
const WIDTH = 640;
const JPEG_QUALITY = 75;

/** Passes on what the hidden windows of a check paint anyway. */
export class LiveView {
  isWatched = false;
  readonly #show: (url: string) => void;
  #followed: WebContents | undefined;
  #shownAtMs = -Infinity;

  constructor(show: (url: string) => void) {
    this.#show = show;
    app.on('web-contents-created', (_event, contents) => {
      contents.on('paint', (_details, _dirty, image) => {
        if (this.isWatched) this.#take(contents, image);
      });
    });
  }

  #take(contents: WebContents, image: NativeImage): void {
    const waitMs = contents === this.#followed ? PICTURE_EVERY_MS : SWITCH_AFTER_MS;
    if (performance.now() - this.#shownAtMs < waitMs || image.isEmpty()) return;
    const small = image.resize({ width: WIDTH, quality: 'good' });
    if (isBlank(small)) return;
    [this.#followed, this.#shownAtMs] = [contents, performance.now()];
    this.#show(`data:image/jpeg;base64,${small.toJPEG(JPEG_QUALITY).toString('base64')}`);
  }
}

/** As a window is between two runs. Each of its pixels then equals the next. */
function isBlank(image: NativeImage): boolean {
  const bytes = image.toBitmap();
  return bytes.subarray(4).equals(bytes.subarray(0, -4));
}

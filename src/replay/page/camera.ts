import { after } from '../../game/page/patch.ts';
import type { Session } from '../../game/page/session.ts';
import { type Box, intervalAt, PICTURE_MS, PICTURES_PER_SECOND, type Picture } from '../film.ts';
import { findLoneCanvas, type LoneCanvas } from './lone-canvas.ts';
import type { CameraReport, CameraSettings } from './protocol.ts';

/** As large as a pane gets on most screens. */
const PICTURE_AREA = 720 * 405;
const QUALITY = 0.85;
/** Hovering and late style sheets change a page, and nothing tells of it. */
const LOOK_MS = 500;
/** A game that has not drawn for this long is not about to. */
const REST_MS = 50;
/** Long enough that a game which skips frames has drawn one. */
const LEAD_IN_MS = 100;

/** Takes the first picture that the game draws in each interval. */
export class Camera {
  readonly #session: Session;
  readonly #box: Box;
  /** In intervals. */
  readonly #stride: number;
  readonly #copy: (lone: LoneCanvas) => string;
  /** Those that a worker draws, at a pace of their own, and those that may not be read. */
  readonly #uncopyable = new WeakSet<HTMLCanvasElement>();
  #lone: LoneCanvas | undefined;
  #lookAtMs = 0;
  #nextInterval: number;
  #isInFrame = false;
  #hasChanged = true;
  /** When to take the canvas as it is, if the game has drawn no better picture by then. */
  #retakeAtMs = Infinity;
  #pictures: Picture[] = [];

  /** Make it before adding instruments, so that they do not see it draw. */
  constructor(session: Session, { box, fromMs, copies }: CameraSettings) {
    this.#session = session;
    this.#box = box;
    this.#stride = PICTURES_PER_SECOND / copies;
    this.#copy = canvasCopier(box);
    this.#nextInterval = intervalAt(fromMs);
    after(HTMLCanvasElement.prototype, 'transferControlToOffscreen', (canvas) => {
      this.#uncopyable.add(canvas);
      this.#lookAtMs = 0;
    });
    new MutationObserver(() => {
      this.#lookAtMs = 0;
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    session.beforeFrame.push(() => {
      this.#isInFrame = true;
    });
    // Here the camera says what is seen, not the driver. Software WebGL is most of the cost, and a
    // frame that is not kept need not be drawn. A timer may draw what the next frame shows.
    Object.defineProperty(session, 'onShow', {
      get: () =>
        this.#lone && this.#isInFrame ? this.#isDue : session.clock.nowMs >= fromMs - LEAD_IN_MS,
      set: () => undefined,
    });
  }

  /** Call it at the end of each frame. */
  endFrame(hasDrawn: boolean): void {
    const session = this.#session;
    const { nowMs } = session.clock;
    if (hasDrawn && session.onShow) this.#hasChanged = true;
    else if (hasDrawn) this.#retakeAtMs = nowMs + REST_MS;
    this.#isInFrame = false;
    if (!this.#isDue) return;
    if (nowMs >= this.#lookAtMs || session.animated.size > 0) this.#look();
    if (!this.#lone || !(this.#hasChanged || nowMs >= this.#retakeAtMs)) return;
    try {
      const atMs = intervalAt(nowMs) * PICTURE_MS;
      this.#pictures.push({ atMs, jpeg: this.#copy(this.#lone), box: this.#box });
      this.#nextInterval = this.#stride * (Math.floor(intervalAt(nowMs) / this.#stride) + 1);
      this.#hasChanged = false;
      this.#retakeAtMs = Infinity;
    } catch {
      // It shows an image from another origin, or has no size.
      this.#uncopyable.add(this.#lone.canvas);
      this.#lone = undefined;
    }
  }

  get #isDue(): boolean {
    return intervalAt(this.#session.clock.nowMs) >= this.#nextInterval;
  }

  #look(): void {
    const { nowMs } = this.#session.clock;
    const found = findLoneCanvas(this.#box);
    const lone = found && !this.#uncopyable.has(found.canvas) ? found : undefined;
    this.#hasChanged ||= !lone || lone.canvas !== this.#lone?.canvas;
    this.#retakeAtMs = Math.min(this.#retakeAtMs, nowMs + REST_MS);
    this.#lookAtMs = nowMs + LOOK_MS;
    this.#lone = lone;
  }

  /** What has been shown since the last report. */
  report(): CameraReport {
    const shown = {
      pictures: this.#pictures,
      needsScreenshot: !this.#lone,
      hasChanged: this.#hasChanged,
    };
    this.#pictures = [];
    if (shown.needsScreenshot) this.#hasChanged = false;
    return shown;
  }
}

/** Returns a function that gives `box` as a JPEG, with the browser's own methods as they are now. */
function canvasCopier(box: Box): (lone: LoneCanvas) => string {
  const scale = Math.min(1, Math.sqrt(PICTURE_AREA / (box.width * box.height)));
  const copy = document.createElement('canvas');
  copy.width = Math.round(scale * box.width);
  copy.height = Math.round(scale * box.height);
  const pen = copy.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no 2D canvas.');
  pen.setTransform(scale, 0, 0, scale, -scale * box.x, -scale * box.y);
  const [drawImage, fillRect] = [pen.drawImage.bind(pen), pen.fillRect.bind(pen)];
  const setFill = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(pen), 'fillStyle')?.set;
  const toDataUrl = copy.toDataURL.bind(copy);

  return ({ canvas, box: { x, y, width, height }, backgrounds }) => {
    for (const behind of [{ color: 'white', box }, ...backgrounds]) {
      setFill?.call(pen, behind.color);
      fillRect(behind.box.x, behind.box.y, behind.box.width, behind.box.height);
    }
    pen.imageSmoothingEnabled =
      scale * width < canvas.width || getComputedStyle(canvas).imageRendering === 'auto';
    drawImage(canvas, x, y, width, height);
    const url = toDataUrl('image/jpeg', QUALITY);
    return url.slice(url.indexOf(',') + 1);
  };
}

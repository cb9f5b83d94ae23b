import { isOffSpeed } from '../../measure/speed/tolerance.ts';
import { FilmReader } from '../draw.ts';
import { type Box, describeFps, describeSpeed, type Film, fpsAt, type Span } from '../film.ts';

/** A clip is passed on, so it has one look: the app's dark theme. */
const COLORS = { page: '#14171c', line: '#2e3541', text: '#e6e9ef', muted: '#9aa4b5' };
const [ACCENT, BAD] = ['#5b9dff', '#ff8389'];
const FONT = '"Inter Variable", Inter, system-ui, sans-serif';
/** In pixels, at a scale of 1. */
const PANE_AREA = 560 * 315;
const PANE_WIDTH = { least: 340, most: 640 };
const [GAP, HEAD, FOOT] = [10, 34, 30];

/** Lays films out side by side, each under its title and figures, above a timeline. */
export class ClipSheet implements Span {
  readonly canvas: OffscreenCanvas;
  readonly pen: OffscreenCanvasRenderingContext2D;
  readonly fromMs: number;
  readonly toMs: number;
  readonly #cells: { reader: FilmReader; box: Box }[];
  readonly #width: number;
  readonly #height: number;

  constructor(films: Film[], scale: number = 1) {
    const aspect = Math.max(...films.map(({ box }) => box.width / box.height));
    const height = Math.round(Math.min(Math.sqrt(PANE_AREA / aspect), PANE_WIDTH.most / aspect));
    const width = Math.max(PANE_WIDTH.least, Math.round(height * aspect));
    const columns = films.length > 3 && aspect > 1 ? 2 : films.length;
    this.#cells = films.map((film, index) => {
      const x = GAP + (index % columns) * (width + GAP);
      const y = HEAD + Math.floor(index / columns) * (height + HEAD);
      return { reader: new FilmReader(film), box: { x, y, width, height } };
    });
    this.#width = GAP + columns * (width + GAP);
    this.#height = Math.ceil(films.length / columns) * (height + HEAD) + FOOT;
    this.fromMs = Math.min(...films.map(({ fromMs }) => fromMs));
    this.toMs = Math.max(...films.map(({ toMs }) => toMs));

    // Video codecs keep colour for pairs of pixels.
    const even = (pixels: number): number => 2 * Math.floor((scale * pixels) / 2);
    this.canvas = new OffscreenCanvas(even(this.#width), even(this.#height));
    const pen = this.canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    if (!pen) throw new Error('The browser has no 2D canvas.');
    pen.scale(scale, scale);
    pen.textBaseline = 'middle';
    this.pen = pen;
  }

  /** The moments of a clip's frames. */
  timesMs(fps: number): number[] {
    const length = Math.round(((this.toMs - this.fromMs) * fps) / 1000);
    return Array.from({ length }, (_, index) => this.fromMs + (1000 * index) / fps);
  }

  async draw(timeMs: number): Promise<void> {
    await Promise.all(this.#cells.map(({ reader }) => reader.seek(timeMs)));
    this.#fill(COLORS.page, { x: 0, y: 0, width: this.#width, height: this.#height });
    for (const { reader, box } of this.#cells) {
      const { width, height } = reader.film.box;
      const shownWidth = (box.height * width) / height;
      reader.draw(this.pen, { ...box, x: box.x + (box.width - shownWidth) / 2, width: shownWidth });
      this.#drawHead(reader.film, box, timeMs);
    }
    this.#drawTimeline(timeMs);
  }

  close(): void {
    for (const { reader } of this.#cells) reader.close();
  }

  #drawHead(film: Film, { x, y, width }: Box, timeMs: number): void {
    const { title, speed } = film;
    const middle = y - HEAD / 2 + 2;
    const speedColor = isOffSpeed(speed) ? BAD : COLORS.text;
    const hasStopped = film.stopped && timeMs > (film.framesMs.at(-1) ?? 0);
    const fps = hasStopped ? 'stopped' : describeFps(fpsAt(film, timeMs));
    // The figure that changes comes last, so that the others stand still.
    x += GAP + this.#write(title, COLORS.text, '700 17px', x, middle, 'left', width / 2);
    x += GAP + this.#write(describeSpeed(speed), speedColor, '600 15px', x, middle, 'left');
    this.#write(fps, COLORS.muted, '15px', x, middle, 'left');
  }

  #drawTimeline(timeMs: number): void {
    const middle = this.#height - FOOT / 2;
    const right = this.#width - GAP;
    this.#write(`${(timeMs / 1000).toFixed(1)} s`, COLORS.muted, '13px', GAP, middle, 'left');
    const credit = this.#write(
      'Simulated by LoopLab',
      COLORS.muted,
      '13px',
      right,
      middle,
      'right',
    );
    const x = 6 * GAP;
    const bar = { x, y: middle - 2, width: right - credit - GAP - x, height: 4 };
    const share = (timeMs - this.fromMs) / (this.toMs - this.fromMs);
    this.#fill(COLORS.line, bar);
    this.#fill(ACCENT, { ...bar, width: share * bar.width });
  }

  #fill(color: string, { x, y, width, height }: Box): void {
    this.pen.fillStyle = color;
    this.pen.fillRect(x, y, width, height);
  }

  /** Gives the text's width. */
  #write(
    text: string,
    color: string,
    font: string,
    x: number,
    y: number,
    textAlign: CanvasTextAlign,
    maxWidth?: number,
  ): number {
    Object.assign(this.pen, { fillStyle: color, font: `${font} ${FONT}`, textAlign });
    this.pen.fillText(text, x, y, maxWidth);
    return Math.min(this.pen.measureText(text).width, maxWidth ?? Infinity);
  }
}

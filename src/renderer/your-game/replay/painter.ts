import { FilmReader } from '../../../replay/draw.ts';
import type { Film } from '../../../replay/film.ts';

/** No pane is wider on any screen, and no picture has more detail. */
const LONGEST_SIDE = 1280;

/** Draws each film on its canvas. All are decoded before any is drawn, so they stay in step. */
export class Painter {
  readonly #targets: { canvas: HTMLCanvasElement; reader: FilmReader }[] = [];
  #wantedMs: number | undefined;
  #isBusy = false;
  #isClosed = false;

  constructor(canvases: HTMLCanvasElement[], films: (Film | undefined)[]) {
    for (const [index, canvas] of canvases.entries()) {
      const film = films[index];
      if (!film) continue;
      const { width, height } = film.box;
      const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
      const size = { width: Math.round(scale * width), height: Math.round(scale * height) };
      // Giving a canvas a size wipes it, even the same one.
      if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
      this.#targets.push({ canvas, reader: new FilmReader(film) });
    }
  }

  /** Moments that come faster than they can be decoded are skipped, but never the last. */
  show(timeMs: number): void {
    this.#wantedMs = timeMs;
    if (!this.#isBusy) void this.#catchUp();
  }

  close(): void {
    this.#isClosed = true;
    for (const { reader } of this.#targets) reader.close();
  }

  async #catchUp(): Promise<void> {
    this.#isBusy = true;
    while (this.#wantedMs !== undefined) {
      const timeMs = this.#wantedMs;
      this.#wantedMs = undefined;
      await Promise.allSettled(this.#targets.map(({ reader }) => reader.seek(timeMs)));
      if (this.#isClosed) return this.close();
      for (const { canvas, reader } of this.#targets) {
        const pen = canvas.getContext('2d', { alpha: false });
        if (pen) reader.draw(pen, { x: 0, y: 0, width: canvas.width, height: canvas.height });
      }
    }
    this.#isBusy = false;
  }
}

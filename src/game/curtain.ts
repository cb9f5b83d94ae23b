import type { Page } from './browser.ts';

/** Drawing and opening it costs a few real frames, which a shorter stretch would not win back. */
const DRAW_AFTER_MS = 250;

/** Spares the browser from compositing real frames of a game that nobody watches. */
export class Curtain {
  readonly #page: Page;
  #timer: NodeJS.Timeout | undefined;
  #drawn: Promise<unknown> | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

  drawSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#drawn = this.#page.cover?.(true).catch(() => undefined);
    }, DRAW_AFTER_MS).unref();
  }

  /** Input, pictures and some loads each need a real frame. */
  async open(): Promise<void> {
    const drawn = this.#drawn;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#drawn = undefined;
    await drawn?.then(() => this.#page.cover?.(false));
  }
}

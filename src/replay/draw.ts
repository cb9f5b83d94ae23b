// Runs in a page: the app's, or the one in which the command encodes a clip.

import type { Pen } from '../measure/instruments/drawn/scope.ts';
import { type Box, type Film, type Picture, pictureAt } from './film.ts';

/** Draws a film's pictures. It keeps the latest decoded, since most are drawn more than once. */
export class FilmReader {
  readonly film: Film;
  #picture: Picture | undefined;
  #image: ImageBitmap | undefined;

  constructor(film: Film) {
    this.film = film;
  }

  /** Decodes the picture of that moment. Wait for it before the next. */
  async seek(timeMs: number): Promise<void> {
    const picture = pictureAt(this.film, timeMs);
    if (!picture || picture === this.#picture) return;
    const image = await createImageBitmap(new Blob([bytesOf(picture.jpeg)]));
    this.close();
    [this.#picture, this.#image] = [picture, image];
  }

  /** Fills `into` with the film's box. */
  draw(pen: Pen, into: Box): void {
    if (!this.#picture || !this.#image) return;
    const [wanted, held] = [this.film.box, this.#picture.box];
    const [scaleX, scaleY] = [this.#image.width / held.width, this.#image.height / held.height];
    const [x, y] = [scaleX * (wanted.x - held.x), scaleY * (wanted.y - held.y)];
    const [width, height] = [scaleX * wanted.width, scaleY * wanted.height];
    pen.drawImage(this.#image, x, y, width, height, into.x, into.y, into.width, into.height);
  }

  close(): void {
    this.#image?.close();
    [this.#picture, this.#image] = [undefined, undefined];
  }
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

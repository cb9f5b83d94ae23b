import { CANVASES, type Canvas, GLS, PENS } from './scope.ts';
import { tap } from './tap.ts';

const OWN_READERS = ['toDataURL', 'toBlob', 'convertToBlob', 'transferToImageBitmap'];

/** Hands each read of a canvas's pixels to whoever follows that canvas. */
export class Readers {
  readonly #listeners = new WeakMap<object, (isCopy: boolean) => void>();

  constructor() {
    const readSource = (_self: object, source: unknown): void => this.read(source);
    for (const prototype of CANVASES) {
      for (const name of OWN_READERS) tap(prototype, name, (canvas) => this.read(canvas));
    }
    for (const prototype of PENS) {
      tap(prototype, 'getImageData', ({ canvas }) => this.read(canvas));
      tap(prototype, 'createPattern', readSource);
    }
    for (const prototype of GLS) {
      for (const name of ['texImage2D', 'texSubImage2D', 'texImage3D', 'texSubImage3D']) {
        tap(prototype, name, (_gl, ...args: unknown[]) => this.read(args.at(-1)));
      }
    }
    tap(globalThis, 'createImageBitmap', readSource);
  }

  listen(canvas: Canvas, listener: (isCopy: boolean) => void): void {
    this.#listeners.set(canvas, listener);
  }

  /** `isCopy` is for pixels that only go into a picture which will soon be painted over. */
  read(source: unknown, isCopy: boolean = false): void {
    this.#listeners.get(source as object)?.(isCopy);
  }
}

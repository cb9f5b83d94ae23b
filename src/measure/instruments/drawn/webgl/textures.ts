import { nameOfImage } from '../image-names.ts';
import type { Gl } from '../scope.ts';
import { tap } from '../tap.ts';

const TEXTURE_2D = 0x0de1;
const TEXTURE0 = 0x84c0;

/** Which image each texture unit of one context holds. */
export class Textures {
  #unit = 0;
  readonly #bound: (WebGLTexture | null)[] = [];
  readonly #images = new WeakMap<WebGLTexture, object>();
  readonly #names = new WeakMap<WebGLTexture, string>();

  activate(unit: number): void {
    this.#unit = unit - TEXTURE0;
  }

  bind(target: number, texture: WebGLTexture | null): void {
    if (target === TEXTURE_2D) this.#bound[this.#unit] = texture;
  }

  upload(image: unknown): void {
    const texture = this.#bound[this.#unit];
    if (texture && typeof image === 'object' && image !== null) this.#images.set(texture, image);
  }

  /** An engine may name an image only after it has uploaded it, so this waits for the first draw. */
  nameIn(unit: number): string {
    const texture = this.#bound[unit];
    const image = texture && this.#images.get(texture);
    if (!image) return '';
    const name = this.#names.get(texture) ?? nameOfImage(image);
    this.#names.set(texture, name);
    return name;
  }
}

export function traceTextures(prototype: Gl, texturesOf: (gl: Gl) => Textures): void {
  tap(prototype, 'activeTexture', (gl, unit: number) => texturesOf(gl).activate(unit));
  tap(prototype, 'bindTexture', (gl, target: number, texture: WebGLTexture | null) =>
    texturesOf(gl).bind(target, texture),
  );
  for (const name of ['texImage2D', 'texSubImage2D']) {
    tap(prototype, name, (gl, ...args: unknown[]) => texturesOf(gl).upload(args.at(-1)));
  }
}

import { Matrix4, type Object3D } from 'three';
import type { Channel } from '../blend/channel.ts';
import { canBlend, windBack } from './matrix-blend.ts';

/** The `matrix` of an object that has `matrixAutoUpdate` off, which is all that places it. */
export class MatrixChannel implements Channel {
  readonly #object: Object3D;
  #kept: Record<'before' | 'after' | 'real', Matrix4> | undefined;

  constructor(object: Object3D) {
    this.#object = object;
  }

  begin(): void {
    if (this.#object.matrixAutoUpdate) {
      this.#kept = undefined;
      return;
    }
    this.#kept ??= { before: new Matrix4(), after: new Matrix4(), real: new Matrix4() };
    this.#kept.before.copy(this.#object.matrix);
  }

  end(): boolean {
    const kept = this.#kept;
    return !!kept && canBlend(kept.before, kept.after.copy(this.#object.matrix));
  }

  show(alpha: number): void {
    if (!this.#kept) return;
    const { before, after, real } = this.#kept;
    real.copy(this.#object.matrix);
    windBack(this.#object.matrix, before, after, alpha);
    this.#object.matrixWorldNeedsUpdate = true;
  }

  restore(): void {
    if (!this.#kept) return;
    this.#object.matrix.copy(this.#kept.real);
    this.#object.matrixWorldNeedsUpdate = true;
  }
}

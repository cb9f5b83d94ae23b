import { type InstancedMesh, Matrix4, type TypedArray } from 'three';
import type { Channel } from '../blend/channel.ts';
import { canBlend, windBack } from './matrix-blend.ts';

const before = new Matrix4();
const after = new Matrix4();
const shown = new Matrix4();
const FLOATS = shown.elements.length;

/** The matrices of an `InstancedMesh`. Until `needsUpdate` is set, a field of them costs nothing. */
export class InstancesChannel implements Channel {
  readonly #mesh: InstancedMesh;
  #before: TypedArray | undefined;
  #after: TypedArray | undefined;
  #real: TypedArray | undefined;
  #version = -1;
  #countBefore = 0;
  readonly #moved = new Set<number>();
  readonly #snapped = new Set<number>();

  constructor(mesh: InstancedMesh) {
    this.#mesh = mesh;
  }

  begin(): void {
    const { instanceMatrix, count } = this.#mesh;
    if (instanceMatrix.version !== this.#version) this.#before = this.#copyInto(this.#before);
    this.#version = instanceMatrix.version;
    this.#countBefore = count;
    this.#snapped.clear();
  }

  end(): boolean {
    const { instanceMatrix, count } = this.#mesh;
    this.#moved.clear();
    if (!this.#before || instanceMatrix.version === this.#version) return false;
    this.#after = this.#copyInto(this.#after);
    // Instances beyond the old count have just been spawned.
    for (let index = 0; index < Math.min(count, this.#countBefore); index++) {
      before.fromArray(this.#before, index * FLOATS);
      after.fromArray(this.#after, index * FLOATS);
      if (canBlend(before, after) && !this.#snapped.has(index)) this.#moved.add(index);
    }
    return this.#moved.size > 0;
  }

  snap(index: number): void {
    this.#snapped.add(index);
    this.#moved.delete(index);
  }

  show(alpha: number): void {
    if (!this.#before || !this.#after) return;
    this.#real = this.#copyInto(this.#real);
    for (const index of this.#moved) {
      before.fromArray(this.#before, index * FLOATS);
      after.fromArray(this.#after, index * FLOATS);
      this.#mesh.getMatrixAt(index, shown);
      windBack(shown, before, after, alpha);
      this.#mesh.setMatrixAt(index, shown);
    }
    this.#upload();
  }

  restore(): void {
    if (this.#real) this.#mesh.instanceMatrix.array.set(this.#real);
    this.#upload();
  }

  #upload(): void {
    this.#mesh.instanceMatrix.clearUpdateRanges();
    this.#mesh.instanceMatrix.needsUpdate = true;
  }

  #copyInto(copy: TypedArray | undefined): TypedArray {
    const { array } = this.#mesh.instanceMatrix;
    if (copy?.length !== array.length) return array.slice();
    copy.set(array);
    return copy;
  }
}

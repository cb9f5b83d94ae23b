import type { Gl } from '../scope.ts';
import { type Bindings, FLOAT } from './bindings.ts';
import type { Mirror } from './mirror.ts';
import { isWorthFollowing, type Uniform } from './uniforms.ts';

/** The columns and rows of each type of floats. */
const SHAPES: Record<number, [columns: number, rows: number]> = {
  [FLOAT]: [1, 1],
  35664: [1, 2], // FLOAT_VEC2
  35665: [1, 3], // FLOAT_VEC3
  35666: [1, 4], // FLOAT_VEC4
  35674: [2, 2], // FLOAT_MAT2
  35675: [3, 3], // FLOAT_MAT3
  35676: [4, 4], // FLOAT_MAT4
};

interface Member {
  uniform: Uniform;
  /** Where each of its numbers lies in the block, in bytes. */
  offsets: number[];
}

/** Uniforms that a program takes from a buffer. */
export class Block {
  readonly members: Member[] = [];
  #mirror: Mirror | undefined;
  #offset = 0;
  #uploads = 0;

  /** Sets the members from the buffer at a binding point, if they may have changed. */
  load({ uniformRanges }: Bindings, binding: number): void {
    const range = uniformRanges[binding];
    if (!range?.mirror) return;
    const { mirror, offset } = range;
    if (mirror === this.#mirror && offset === this.#offset && mirror.uploads === this.#uploads)
      return;
    this.#mirror = mirror;
    this.#offset = offset;
    this.#uploads = mirror.uploads;
    const { view } = mirror;
    for (const { uniform, offsets } of this.members) {
      uniform.open(offsets.length);
      for (let index = 0; index < offsets.length; index++) {
        const at = offset + (offsets[index] ?? 0);
        uniform.put(index, at + 4 <= view.byteLength ? view.getFloat32(at, true) : 0);
      }
    }
  }
}

/** A program's uniform blocks, by their index. */
export function blocksOf(
  gl: Gl,
  program: WebGLProgram,
  uniformOf: (name: string, size: number) => Uniform,
): Block[] {
  if (!('getActiveUniforms' in gl)) return [];
  const length: number = gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) ?? 0;
  const blocks = Array.from({ length }, () => new Block());
  if (length === 0) return blocks;

  const indices = [...Array(gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS)).keys()];
  const [blockIndices, starts, arrayStrides, matrixStrides] = [
    gl.UNIFORM_BLOCK_INDEX,
    gl.UNIFORM_OFFSET,
    gl.UNIFORM_ARRAY_STRIDE,
    gl.UNIFORM_MATRIX_STRIDE,
  ].map((what) => gl.getActiveUniforms(program, indices, what));
  for (const index of indices) {
    const block = blocks[blockIndices[index]];
    const info = block && gl.getActiveUniform(program, index);
    const [columns, rows] = SHAPES[info?.type ?? 0] ?? [];
    if (!info || !columns || !rows || !isWorthFollowing(info.name)) continue;
    const size = columns * rows;
    const offsets = Array.from({ length: info.size * size }, (_, at) => {
      const [element, column] = [Math.floor(at / size), Math.floor((at % size) / rows)];
      const skipped = element * arrayStrides[index] + column * matrixStrides[index];
      return starts[index] + skipped + 4 * (at % rows);
    });
    block.members.push({ uniform: uniformOf(info.name, size), offsets });
  }
  return blocks;
}

import { callStack } from '../../../../game/page/stack.ts';
import { STACK_DEPTH } from '../layer.ts';
import type { Gl } from '../scope.ts';
import type { Surface } from '../surface.ts';
import type { Bindings } from './bindings.ts';
import { type Block, blocksOf } from './blocks.ts';
import { Uniform } from './uniforms.ts';
import { type Attributes, attributesOf } from './vertices.ts';

interface ProgramLayout extends Attributes {
  blocks: Block[];
  /** The first call that drew with it. */
  stack: string;
}

/** A shader program, and what it is given. */
export class Program {
  /** The binding point of each block, by its index. */
  readonly blockBindings: number[] = [];
  readonly surface: Surface;
  readonly #program: WebGLProgram;
  readonly #byName = new Map<string, Uniform>();
  readonly #uniforms: Uniform[] = [];
  #layout: ProgramLayout | undefined;

  constructor(program: WebGLProgram, surface: Surface) {
    this.#program = program;
    this.surface = surface;
  }

  uniform(name: string, size: number): Uniform {
    let uniform = this.#byName.get(name);
    if (!uniform) {
      uniform = new Uniform(name, size);
      this.#byName.set(name, uniform);
      this.#uniforms.push(uniform);
    }
    return uniform;
  }

  layoutIn(gl: Gl): ProgramLayout {
    this.#layout ??= {
      ...attributesOf(gl, this.#program),
      blocks: blocksOf(gl, this.#program, (name, size) => this.uniform(name, size)),
      stack: callStack(STACK_DEPTH),
    };
    return this.#layout;
  }

  showUniforms(gl: Gl, bindings: Bindings, nowMs: number, isThree: boolean): void {
    const { blocks } = this.layoutIn(gl);
    for (let index = 0; index < blocks.length; index++) {
      blocks[index]?.load(bindings, this.blockBindings[index] ?? 0);
    }
    for (const uniform of this.#uniforms) {
      if (!(isThree && uniform.isSetByThree)) uniform.show(this.surface, nowMs);
    }
  }
}

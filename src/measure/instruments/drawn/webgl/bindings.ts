import type { Gl } from '../scope.ts';
import { tap } from '../tap.ts';
import { Mirror } from './mirror.ts';
import { Textures, traceTextures } from './textures.ts';

const ARRAY_BUFFER = 0x8892;
const UNIFORM_BUFFER = 0x8a11;
const READ_FRAMEBUFFER = 0x8ca8;
const DRAW_FRAMEBUFFER = 0x8ca9;
export const FLOAT = 0x1406;

/** Where an attribute gets its values, in bytes. */
export interface Pointer {
  mirror: Mirror | undefined;
  size: number;
  type: number;
  stride: number;
  offset: number;
  /** Above 0, it has a value for each instance and not for each vertex. */
  divisor: number;
}

/** What is bound in one context. Asking it would often wait for the GPU. */
export class Bindings {
  program: WebGLProgram | null = null;
  drawFramebuffer: WebGLFramebuffer | null = null;
  readFramebuffer: WebGLFramebuffer | null = null;
  /** By attribute location. */
  pointers: Pointer[] = [];
  readonly textures = new Textures();
  /** By binding point. */
  readonly uniformRanges: { mirror: Mirror | undefined; offset: number }[] = [];
  readonly #defaultPointers = this.pointers;
  readonly #vertexArrays = new WeakMap<object, Pointer[]>();
  readonly #mirrors = new WeakMap<WebGLBuffer, Mirror>();
  readonly #bound = new Map<number, Mirror | undefined>();

  boundTo(target: number): Mirror | undefined {
    return this.#bound.get(target);
  }

  bindBuffer(target: number, buffer: WebGLBuffer | null): void {
    if (target !== ARRAY_BUFFER && target !== UNIFORM_BUFFER) return;
    if (buffer && !this.#mirrors.has(buffer)) this.#mirrors.set(buffer, new Mirror());
    this.#bound.set(target, buffer ? this.#mirrors.get(buffer) : undefined);
  }

  bindRange(target: number, index: number, buffer: WebGLBuffer | null, offset: number = 0): void {
    if (target !== UNIFORM_BUFFER) return;
    this.bindBuffer(target, buffer);
    this.uniformRanges[index] = { mirror: this.boundTo(target), offset };
  }

  bindVertexArray(array: object | null): void {
    this.pointers = array ? (this.#vertexArrays.get(array) ?? []) : this.#defaultPointers;
    if (array) this.#vertexArrays.set(array, this.pointers);
  }

  pointerAt(location: number): Pointer {
    const blank = { mirror: undefined, size: 0, type: 0, stride: 0, offset: 0, divisor: 0 };
    this.pointers[location] ??= blank;
    return this.pointers[location];
  }
}

type PointerArguments = [number, number, number, boolean, number, number];
type Upload = [data: unknown, start?: number, length?: number];

export function traceBindings(prototype: Gl, bindingsOf: (gl: Gl) => Bindings): void {
  tap(prototype, 'useProgram', (gl, program: WebGLProgram | null) => {
    bindingsOf(gl).program = program;
  });
  tap(prototype, 'bindFramebuffer', (gl, target: number, framebuffer: WebGLFramebuffer | null) => {
    if (target !== READ_FRAMEBUFFER) bindingsOf(gl).drawFramebuffer = framebuffer;
    if (target !== DRAW_FRAMEBUFFER) bindingsOf(gl).readFramebuffer = framebuffer;
  });
  tap(prototype, 'bindBuffer', (gl, target: number, buffer: WebGLBuffer | null) => {
    bindingsOf(gl).bindBuffer(target, buffer);
  });
  for (const name of ['bindBufferBase', 'bindBufferRange']) {
    tap<Gl, Parameters<Bindings['bindRange']>>(prototype, name, (gl, target, index, buffer, at) => {
      bindingsOf(gl).bindRange(target, index, buffer, at);
    });
  }
  tap<Gl, [number, unknown, number, number?, number?]>(
    prototype,
    'bufferData',
    (gl, target, data, _usage, start, length) => {
      const mirror = bindingsOf(gl).boundTo(target);
      mirror?.discard();
      mirror?.write(0, data, start, length);
    },
  );
  tap<Gl, [number, number, ...Upload]>(
    prototype,
    'bufferSubData',
    (gl, target, offset, data, start, length) => {
      bindingsOf(gl).boundTo(target)?.write(offset, data, start, length);
    },
  );
  tap<Gl, PointerArguments>(
    prototype,
    'vertexAttribPointer',
    (gl, at, size, type, _scaled, stride, offset) => {
      const bindings = bindingsOf(gl);
      const pointer = bindings.pointerAt(at);
      pointer.mirror = bindings.boundTo(ARRAY_BUFFER);
      pointer.size = size;
      pointer.type = type;
      pointer.stride = stride || size * (type === FLOAT ? 4 : 1);
      pointer.offset = offset;
    },
  );
  traceExtensible(prototype, bindingsOf);
  traceTextures(prototype, (gl) => bindingsOf(gl).textures);
}

/** For the methods that WebGL 2 has itself, and WebGL 1 in extensions. */
export function traceExtensible<Owner extends object>(
  owner: Owner,
  bindingsOf: (owner: Owner) => Bindings,
): void {
  for (const name of ['bindVertexArray', 'bindVertexArrayOES']) {
    tap(owner, name, (self, array: object | null) => bindingsOf(self).bindVertexArray(array));
  }
  for (const name of ['vertexAttribDivisor', 'vertexAttribDivisorANGLE']) {
    tap(owner, name, (self, location: number, divisor: number) => {
      bindingsOf(self).pointerAt(location).divisor = divisor;
    });
  }
}

import { after } from '../../../../game/page/patch.ts';
import type { Gl } from '../scope.ts';
import { FINE_GRAIN, type Sort, sortOf } from '../sighting.ts';
import type { Surface } from '../surface.ts';
import { tap } from '../tap.ts';

/** Uniforms that are meant to differ with the rate, or that say nothing about movement. */
const IGNORED = /frame|delta|(^|_|^[ui])dt$|fps|seed|rand|noise|jitter|colou?r|tint|normalMatrix/i;
/** Three.js has told us about the objects behind these already. */
const SET_BY_THREE = /matrix|^cameraPosition$|^opacity$|Lights?\b|Shadow/i;
/** Unity passes a matrix as four vectors. */
const SPLIT_MATRIX = /mtx4x4/;
/** As many as any program can have. What lies beyond in a list goes unused. */
const MOST_NUMBERS = 4 * 4096;

/** A uniform of floats: a number, a vector or a matrix, or an array of one of those. */
export class Uniform {
  readonly isSetByThree: boolean;
  readonly #sort: Sort;
  /** How many numbers an element has. */
  readonly #size: number;
  /** The last column of a matrix moves things, and the ones before it turn and scale them. */
  readonly #placeFrom: number;
  readonly #numbers: number[] = [];
  #length = 0;
  #hasVaried = false;
  #isSet = false;
  #shownMs = -1;

  constructor(name: string, size: number) {
    const kind = `WebGL uniform ${name}`;
    this.isSetByThree = SET_BY_THREE.test(name);
    this.#size = SPLIT_MATRIX.test(name) ? 16 : size;
    this.#placeFrom = this.#size <= 4 ? 0 : this.#size - Math.sqrt(this.#size);
    const matrix = { position: this.#size - this.#placeFrom, rotation: this.#placeFrom };
    this.#sort = sortOf(kind, FINE_GRAIN, this.#size <= 4 ? { value: size } : matrix);
  }

  /** Begins a new value, of so many numbers. */
  open(length: number): void {
    this.#length = length;
    this.#isSet = true;
  }

  put(index: number, value: number): void {
    if (this.#numbers[index] === value) return;
    if (index < this.#numbers.length) this.#hasVaried = true;
    this.#numbers[index] = value;
  }

  /** For a draw call. One sighting in a turn is enough of a value that is left alone. */
  show(surface: Surface, nowMs: number): void {
    if (this.#shownMs === nowMs && !(this.#isSet && this.#hasVaried)) return;
    this.#shownMs = nowMs;
    this.#isSet = false;
    const size = this.#size;
    for (let from = 0; from + size <= this.#length; from += size) {
      const { values } = surface.layer(this.#sort).addCall('', 0, 0);
      for (let index = 0; index < size; index++) {
        values[index] = this.#numbers[from + ((this.#placeFrom + index) % size)] ?? 0;
      }
    }
  }
}

export function isWorthFollowing(name: string): boolean {
  return !IGNORED.test(name);
}

/** Gives a program's uniform by its name, and by the size of what is being written to it. */
export type UniformOf = (program: WebGLProgram, name: string, size: number) => Uniform;

interface UniformLocation {
  program: WebGLProgram;
  name: string;
  uniform?: Uniform;
}

type List = [list: ArrayLike<number>, start?: number, length?: number];

/** Keeps the uniforms that are set one by one up to date. */
export function traceUniforms(prototype: Gl, uniformOf: UniformOf): void {
  const locations = new WeakMap<object, UniformLocation>();
  after<Gl, [WebGLProgram, string]>(prototype, 'getUniformLocation', (_gl, [program, name], at) => {
    if (at && isWorthFollowing(name)) locations.set(at, { program, name });
  });
  const uniformAt = (location: object, size: number): Uniform | undefined => {
    const located = locations.get(location);
    if (!located) return undefined;
    located.uniform ??= uniformOf(located.program, located.name, size);
    return located.uniform;
  };

  /** Emscripten passes its whole heap as the list, with where to start and how much to take. */
  const setList = (location: object, size: number, ...[list, start = 0, length]: List): void => {
    const uniform = uniformAt(location, size);
    if (!uniform || !list) return;
    const count = Math.min(length || Infinity, list.length - start, MOST_NUMBERS);
    uniform.open(count);
    for (let index = 0; index < count; index++) uniform.put(index, Number(list[start + index]));
  };

  for (const size of [1, 2, 3, 4]) {
    tap(prototype, `uniform${size}f`, (_gl, location: object, ...numbers: number[]) => {
      setList(location, size, numbers, 0, size);
    });
    tap<Gl, [object, ...List]>(prototype, `uniform${size}fv`, (_gl, location, list, at, length) => {
      setList(location, size, list, at, length);
    });
    tap<Gl, [object, boolean, ...List]>(
      prototype,
      `uniformMatrix${size}fv`,
      (_gl, location, _isTransposed, list, at, length) => {
        setList(location, size * size, list, at, length);
      },
    );
  }
}

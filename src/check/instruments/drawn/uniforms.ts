import { after } from '../../../game/page/patch.ts';
import type { Vector } from '../../maths.ts';
import { FINE_GRAIN, type Sighting } from './thing.ts';

/** Uniforms that are meant to differ with the rate, or that say nothing about movement. */
const IGNORED = /frame|delta|(^|_|^[ui])dt$|fps|seed|rand|noise|jitter|colou?r|tint|normalMatrix/i;
/** Three.js has told us about the objects behind these already. */
const SET_BY_THREE = /matrix|^cameraPosition$|Lights?\b|Shadow/i;
const SETTERS = /^uniform([1-4]fv?|Matrix[34]fv)$/;

interface Uniform {
  program: WebGLProgram;
  name: string;
}

/** Keeps the float uniforms of each program. Returns a function that gives them as they stand. */
export function traceUniforms(
  prototype: WebGLRenderingContextBase,
  isThree: () => boolean,
): (program: WebGLProgram) => Sighting[] {
  const uniforms = new WeakMap<object, Uniform>();
  const current = new WeakMap<WebGLProgram, Map<string, Sighting>>();

  after<object, [WebGLProgram, string]>(
    prototype,
    'getUniformLocation',
    (_gl, [program, name], location) => {
      if (location && !IGNORED.test(name)) uniforms.set(location, { program, name });
    },
  );
  for (const setter of Object.keys(prototype).filter((name) => SETTERS.test(name))) {
    const isMatrix = setter.includes('Matrix');
    const size = Number(/\d/.exec(setter)) ** (isMatrix ? 2 : 1);
    after<object, [object, ...unknown[]]>(prototype, setter, (_gl, [location, ...args]) => {
      const uniform = uniforms.get(location);
      if (!uniform) return;
      const list = (setter.endsWith('v') ? args[isMatrix ? 1 : 0] : args) as ArrayLike<number>;
      const numbers = Array.from({ length: size }, (_, index) => Number(list[index]));
      const sightings = current.get(uniform.program) ?? new Map<string, Sighting>();
      current.set(uniform.program, sightings.set(uniform.name, sight(uniform.name, numbers)));
    });
  }

  return (program) =>
    [...(current.get(program) ?? [])]
      .filter(([name]) => !(isThree() && SET_BY_THREE.test(name)))
      .map(([, sighting]) => sighting);
}

function sight(name: string, numbers: Vector): Sighting {
  const thing = { kind: `WebGL uniform ${name}`, look: '', grain: FINE_GRAIN };
  if (numbers.length <= 4) return { ...thing, at: numbers, values: { value: numbers } };
  // The last column of a matrix moves things, and the ones before it turn and scale them.
  const lastColumn = numbers.length - Math.sqrt(numbers.length);
  const at = numbers.slice(lastColumn);
  return { ...thing, at, values: { position: at, rotation: numbers.slice(0, lastColumn) } };
}

import { after, wrap } from '../../../game/page/patch.ts';
import type { Following } from './following.ts';
import { traceUniforms } from './uniforms.ts';
import { traceVertices } from './vertices.ts';

const DRAWS = [
  'drawArrays',
  'drawElements',
  'drawRangeElements',
  'drawArraysInstanced',
  'drawElementsInstanced',
];

export type Gl = WebGLRenderingContext | WebGL2RenderingContext;

/**
 * Follows what each WebGL draw call is given. Pictures that nobody will see are not drawn, which
 * is most of the time that a check would take without a GPU.
 */
export function followWebgl(
  { session, recorder, settings }: Following,
  isThree: () => boolean,
): void {
  const programs = new WeakMap<Gl, WebGLProgram | null>();
  const readBack = new WeakSet<Gl>();
  const isNeeded = (gl: Gl): boolean => session.onShow || settings.pixels || readBack.has(gl);

  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const uniformsOf = traceUniforms(prototype, isThree);
    const verticesOf = traceVertices(prototype);
    after<Gl, [WebGLProgram | null]>(prototype, 'useProgram', (gl, [program]) =>
      programs.set(gl, program),
    );
    after<Gl, unknown[]>(prototype, 'readPixels', (gl) => readBack.add(gl));
    wrap<Gl, unknown[]>(prototype, 'clear', (gl, _args, proceed) => isNeeded(gl) && proceed());

    for (const name of DRAWS) {
      wrap<Gl, number[]>(prototype, name, (gl, [mode], proceed) => {
        const program = programs.get(gl);
        if (program) {
          for (const sighting of uniformsOf(program)) recorder.glimpse(program, sighting);
          for (const sighting of verticesOf(gl, program, mode)) recorder.glimpse(gl, sighting);
        }
        return isNeeded(gl) ? proceed() : undefined;
      });
    }
  }
}

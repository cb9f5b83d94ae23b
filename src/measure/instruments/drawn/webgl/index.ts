import { after } from '../../../../game/page/patch.ts';
import { GL_DRAWS, GL_PAINTS } from '../draw-calls.ts';
import type { Following } from '../following.ts';
import { GLS, type Gl } from '../scope.ts';
import { gate, tap } from '../tap.ts';
import { traceBindings, traceExtensible } from './bindings.ts';
import { Context, type DrawCall } from './context.ts';
import { Program } from './program.ts';
import { traceUniforms } from './uniforms.ts';

const OPAQUE =
  'A WebGL canvas is changed only through its textures, so what moves in it was not followed. Name a value with a probe.';

/**
 * Follows what each WebGL draw call is given. Returns a function that gives the limits which were
 * reached.
 */
export function followWebgl(following: Following, isThree: () => boolean): () => string[] {
  const { session, recorder, settings } = following;
  const contexts = new Map<Gl, Context>();
  const programs = new WeakMap<WebGLProgram, Program>();
  const extensions = new WeakSet<object>();
  const call: DrawCall = { mode: 0, first: 0, count: 0, instances: 0 };

  const contextOf = (gl: Gl): Context => {
    if (!contexts.has(gl)) contexts.set(gl, new Context(gl, following));
    return contexts.get(gl) as Context;
  };
  const programOf = (program: WebGLProgram): Program => {
    if (!programs.has(program)) {
      programs.set(program, new Program(program, recorder.surfaceOf(program)));
    }
    return programs.get(program) as Program;
  };

  const followDraws = <Owner extends object>(owner: Owner, glOf: (owner: Owner) => Gl): void => {
    for (const [name, { first, count, instances }] of Object.entries(GL_DRAWS)) {
      gate(owner, name, (self, ...args: number[]) => {
        const context = contextOf(glOf(self));
        const { gl, bindings } = context;
        if (!bindings.program) return true;
        call.mode = args[0] ?? 0;
        call.first = (first && args[first]) ?? 0;
        call.count = (count && args[count]) ?? Infinity;
        call.instances = (instances && args[instances]) ?? Infinity;
        const program = programOf(bindings.program);
        program.showUniforms(gl, bindings, session.clock.nowMs, isThree());
        context.showVertices(program, call, isThree());
        return context.paint();
      });
    }
  };

  for (const prototype of GLS) {
    traceBindings(prototype, (gl) => contextOf(gl).bindings);
    traceUniforms(prototype, (program, name, size) => programOf(program).uniform(name, size));
    tap(prototype, 'uniformBlockBinding', (_gl, program: WebGLProgram, at: number, to: number) => {
      programOf(program).blockBindings[at] = to;
    });
    followDraws(prototype, (gl) => gl);
    for (const name of GL_PAINTS) gate(prototype, name, (gl) => contextOf(gl).paint());
    tap(prototype, 'readPixels', (gl) =>
      contextOf(gl).read(contextOf(gl).bindings.readFramebuffer),
    );
    // What a draw call writes to a buffer is the game's state, and no picture.
    tap(prototype, 'beginTransformFeedback', (gl) => contextOf(gl).insist());
    for (const name of ['texImage2D', 'texSubImage2D']) {
      tap(prototype, name, (gl) => contextOf(gl).textureUploads.note(session.clock.nowMs));
    }
    after(prototype, 'getExtension', (gl, _args, extension) => {
      if (!(extension instanceof Object) || extensions.has(extension)) return;
      extensions.add(extension);
      traceExtensible(extension, () => contextOf(gl).bindings);
      followDraws(extension, () => gl);
    });
  }

  return () => {
    const isFollowedOtherwise = settings.pixels || settings.probes.length > 0 || isThree();
    const isAnyOpaque = [...contexts.values()].some((context) => context.isOpaque);
    return isAnyOpaque && !isFollowedOtherwise ? [OPAQUE] : [];
  };
}

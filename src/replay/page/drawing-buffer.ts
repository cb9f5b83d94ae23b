import { prototypesOf, wrap } from '../../game/page/patch.ts';
import type { Session } from '../../game/page/session.ts';

type Gl = WebGLRenderingContext;

const DRAWS = [
  'drawArrays',
  'drawArraysInstanced',
  'drawElements',
  'drawElementsInstanced',
  'drawRangeElements',
];

/**
 * A browser wipes a WebGL canvas after each real frame, and those come at any moment of virtual
 * time. This keeps the picture until the game starts its next, and wipes it then. Call it before
 * adding instruments, so that they see none of it.
 */
export function keepDrawingBuffers(session: Session): void {
  const transient = new Set<Gl>();
  /** Those whose picture has been shown. */
  const spent = new Set<Gl>();
  session.afterFrame.push(() => {
    for (const gl of transient) spent.add(gl);
  });

  for (const canvas of prototypesOf('HTMLCanvasElement', 'OffscreenCanvas')) {
    const known = new WeakSet<object>();
    wrap<object, [string, WebGLContextAttributes?]>(canvas, 'getContext', (self, args, proceed) => {
      const [kind, attributes] = args;
      if (!String(kind).includes('webgl') || known.has(self)) return proceed();
      args[1] = { ...attributes, preserveDrawingBuffer: true };
      const gl = proceed() as Gl | null;
      if (gl) known.add(self);
      if (gl && !attributes?.preserveDrawingBuffer) transient.add(gl);
      return gl;
    });
  }

  for (const owner of prototypesOf<Gl>('WebGLRenderingContext', 'WebGL2RenderingContext')) {
    const { clear, clearColor, disable, enable, getParameter } = owner;
    const startsPicture = (gl: Gl): boolean =>
      spent.has(gl) && !getParameter.call(gl, gl.FRAMEBUFFER_BINDING) && spent.delete(gl);
    const wipe = (gl: Gl, cleared: number): void => {
      const isScissored = getParameter.call(gl, gl.SCISSOR_TEST);
      const all = gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT;
      const [red, green, blue, alpha] = getParameter.call(gl, gl.COLOR_CLEAR_VALUE) ?? [];
      disable.call(gl, gl.SCISSOR_TEST);
      clearColor.call(gl, 0, 0, 0, 0);
      clear.call(gl, isScissored ? all : all & ~cleared);
      clearColor.call(gl, red, green, blue, alpha);
      if (isScissored) enable.call(gl, gl.SCISSOR_TEST);
    };
    for (const name of ['clear', ...DRAWS]) {
      wrap<Gl, [number]>(owner, name, (gl, [mask], proceed) => {
        if (startsPicture(gl)) wipe(gl, name === 'clear' ? mask : 0);
        return proceed();
      });
    }
  }
}

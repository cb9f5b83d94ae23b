import { shader } from './shader.js';

/** Sets up raw WebGL, and returns a function that draws a triangle at `x` in clip space. */
export function triangle() {
  const { gl, program } = shader(
    'webgl',
    'attribute vec2 p; uniform vec2 shift; void main() { gl_Position = vec4(p + shift, 0, 1); }',
  );
  const shift = gl.getUniformLocation(program, 'shift');
  return (x) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform2f(shift, x, 0);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

/** Sets up raw WebGL, and returns a function that draws a triangle at `x` in clip space. */
export function triangle() {
  const gl = document.body.appendChild(document.createElement('canvas')).getContext('webgl');
  const program = gl.createProgram();
  for (const [type, source] of [
    [
      gl.VERTEX_SHADER,
      'attribute vec2 p; uniform vec2 shift; void main() { gl_Position = vec4(p + shift, 0, 1); }',
    ],
    [gl.FRAGMENT_SHADER, 'void main() { gl_FragColor = vec4(1, 0.5, 0, 1); }'],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 0.2, 0, 0, 0.2]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  const shift = gl.getUniformLocation(program, 'shift');
  return (x) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform2f(shift, x, 0);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

/** Sets up raw WebGL with one program, whose attribute `p` holds the corners of a triangle. */
export function shader(kind, vertexSource) {
  const gl = document.body.appendChild(document.createElement('canvas')).getContext(kind);
  const program = gl.createProgram();
  const [version, fragmentSource] =
    kind === 'webgl2'
      ? ['#version 300 es\n', 'out lowp vec4 colour; void main() { colour = vec4(1, 0.5, 0, 1); }']
      : ['', 'void main() { gl_FragColor = vec4(1, 0.5, 0, 1); }'];
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexSource],
    [gl.FRAGMENT_SHADER, fragmentSource],
  ]) {
    const stage = gl.createShader(type);
    gl.shaderSource(stage, version + source);
    gl.compileShader(stage);
    gl.attachShader(program, stage);
  }
  gl.bindAttribLocation(program, 0, 'p');
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 0.2, 0, 0, 0.2]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  return { gl, program };
}

/** Calls `draw(right, wrong)` with two places in clip space: one goes by time, one by the frame. */
export function race(draw) {
  let frames = 0;
  requestAnimationFrame(function tick(nowMs) {
    draw(((nowMs / 2000) % 2) - 1, ((++frames / 100) % 2) - 1);
    requestAnimationFrame(tick);
  });
}

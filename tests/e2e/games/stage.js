// The little that the test games share: a canvas, and a loop that hands out the time step.

export const WIDTH = 640;
export const HEIGHT = 400;
export const canvas = Object.assign(document.createElement('canvas'), {
  width: WIDTH,
  height: HEIGHT,
});
export const pen = canvas.getContext('2d');
document.body.append(canvas);

export function clear() {
  pen.fillStyle = '#102030';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

export function box(x, y, colour = '#ffcc00', side = 20) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, side, side);
}

export function ball(x, y, colour = '#44ccff', radius = 8) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Turns a body round at the walls. */
export function bounce(body) {
  if (body.x < 0 || body.x > WIDTH) body.vx = Math.abs(body.vx) * (body.x < 0 ? 1 : -1);
  if (body.y < 0 || body.y > HEIGHT) body.vy = Math.abs(body.vy) * (body.y < 0 ? 1 : -1);
}

/** Calls `frame(dt)` on a cleared canvas at every refresh. */
export function everyFrame(frame) {
  let last = performance.now();
  requestAnimationFrame(function tick(now) {
    clear();
    frame((now - last) / 1000);
    last = now;
    requestAnimationFrame(tick);
  });
}

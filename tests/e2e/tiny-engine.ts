/** A script that a game gets from a CDN. It draws a box wherever `step` says. */
export const ENGINE = `window.Tiny = { run(step) {
  const pen = document.querySelector('canvas').getContext('2d');
  let x = 0, last = 0;
  requestAnimationFrame(function frame(now) {
    x = step(x, now - last);
    last = now;
    pen.clearRect(0, 0, 300, 150);
    pen.fillRect(x, 10, 8, 8);
    requestAnimationFrame(frame);
  });
} }`;

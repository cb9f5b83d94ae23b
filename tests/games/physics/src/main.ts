import * as cannon from './cannon.ts';
import * as matter from './matter.ts';
import * as planck from './planck.ts';
import * as rapier from './rapier.ts';

const pen = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
const WORLDS = Object.entries({
  '#6fe0b0': cannon,
  '#5b9dff': matter,
  '#ff8389': planck,
  '#ffe066': rapier,
});

let isPushing = false;
addEventListener('keydown', ({ code }) => {
  isPushing ||= code === 'ArrowRight';
});

let lastMs = performance.now();
requestAnimationFrame(function frame(nowMs) {
  const dt = Math.min((nowMs - lastMs) / 1000, 0.1);
  lastMs = nowMs;
  pen.fillStyle = '#141b2e';
  pen.fillRect(0, 0, 480, 270);
  for (const [row, [colour, world]] of WORLDS.entries()) {
    pen.fillStyle = colour;
    pen.fillRect(world.update(dt, isPushing), 40 + 50 * row, 16, 16);
  }
  requestAnimationFrame(frame);
});

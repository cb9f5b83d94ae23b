import { drawSky, drawWorld } from './draw.ts';
import { updateGun } from './gun.ts';
import { updateHero } from './hero.ts';
import { updateLift } from './lift.ts';
import { updateWorld } from './world.ts';

let handle = 0;
let lastMs = performance.now();

function frame(nowMs: number): void {
  handle = requestAnimationFrame(frame);
  const dt = Math.min((nowMs - lastMs) / 1000, 0.1);
  lastMs = nowMs;
  updateHero(dt);
  updateGun(dt);
  updateLift(dt);
  updateWorld(dt);
  drawWorld();
  drawSky(dt);
}

function start(): void {
  cancelAnimationFrame(handle);
  handle = requestAnimationFrame(frame);
}

document.addEventListener('visibilitychange', () => {
  if (!document.hidden) start();
});
start();

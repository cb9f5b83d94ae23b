import { car, steer, updateCar } from './car.ts';
import { element } from './element.ts';
import { showToast, updateHud } from './hud.ts';
import { updateRival, updateRoad } from './road.ts';

const session = { frames: 0, lastMs: 0 };

function frame(nowMs: number): void {
  const elapsedMs = Math.max(0, Math.min(nowMs - session.lastMs, 100));
  session.lastMs = nowMs;
  session.frames += 1;
  updateCar(elapsedMs);
  updateRoad(elapsedMs);
  updateRival(elapsedMs);
  updateHud(elapsedMs);
  if (car.fuel > 0) requestAnimationFrame(frame);
  else console.info(`Out of fuel after ${session.frames} frames.`);
}

function press({ code }: KeyboardEvent): void {
  if (code === 'ArrowUp') steer(-1);
  if (code === 'ArrowDown') steer(1);
  if (code === 'Space') {
    car.turbo = 0.25;
    showToast();
  }
}

element('start').addEventListener('click', () => {
  element('start').remove();
  addEventListener('keydown', press);
  session.lastMs = performance.now();
  requestAnimationFrame(frame);
});

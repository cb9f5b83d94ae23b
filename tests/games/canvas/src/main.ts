import { drawGame, drawTitle } from './draw.ts';
import { countFrame, updateHud } from './hud.ts';
import { updateMeteors } from './meteors.ts';
import { Ship } from './ship.ts';
import { updateSky } from './sky.ts';

let ship: Ship | undefined;
addEventListener('keydown', ({ code }) => {
  if (code === 'Enter') ship ??= new Ship();
});

let lastMs = performance.now();
requestAnimationFrame(function frame(nowMs) {
  const dt = Math.min((nowMs - lastMs) / 1000, 0.1);
  lastMs = nowMs;
  countFrame(dt);
  if (ship) {
    ship.update(dt);
    updateMeteors(ship, dt);
    updateSky(dt);
    updateHud(dt);
    drawGame(ship);
  } else {
    drawTitle();
  }
  requestAnimationFrame(frame);
});

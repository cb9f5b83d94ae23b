const RELOAD_SECONDS = 0.07;

export const gun = { aim: 100, marker: 100, shots: [] as { x: number }[] };
let untilShot = 0;
let looked = 0;
let markerGoal = 100;

addEventListener('click', () => document.body.requestPointerLock());
addEventListener('mousemove', ({ movementX }) => {
  if (document.pointerLockElement) looked += movementX;
});
addEventListener('keydown', ({ code }) => {
  if (code === 'KeyE') markerGoal = 400 - markerGoal;
});

export function updateGun(dt: number): void {
  gun.aim += looked * 0.5;
  looked = 0;
  gun.marker += (markerGoal - gun.marker) * (1 - Math.exp(-55 * dt));
  for (const shot of gun.shots) shot.x += 300 * dt;
  gun.shots = gun.shots.filter(({ x }) => x < 480);
  untilShot -= dt;
  if (untilShot > 0) return;
  untilShot += RELOAD_SECONDS;
  gun.shots.push({ x: 0 });
}

const GRAVITY = 1800;
const JUMP_SPEED = 600;
const RUN_SPEED = 70;
const FLOOR_Y = 180;
/** A jump of 100 px only just clears it. */
export const LEDGE = { x: 150, y: FLOOR_Y - 93 };

export const hero = { x: 20, y: FLOOR_Y, fall: 0, isStanding: true };

addEventListener('keydown', ({ code }) => {
  if (code === 'ArrowUp' && hero.isStanding) hero.fall = -JUMP_SPEED;
});

export function updateHero(dt: number): void {
  hero.y += (hero.fall + (GRAVITY * dt) / 2) * dt;
  hero.fall += GRAVITY * dt;
  const isBlocked = hero.x <= LEDGE.x && hero.y > LEDGE.y;
  hero.x = Math.min(hero.x + RUN_SPEED * dt, isBlocked ? LEDGE.x : 460);
  const groundY = hero.x > LEDGE.x ? LEDGE.y : FLOOR_Y;
  hero.isStanding = hero.y >= groundY;
  if (hero.isStanding) Object.assign(hero, { y: groundY, fall: 0 });
}

const SHELF_Y = 121;
const ROUND_SECONDS = 45;

export const world = { crateY: -480, isStormy: false, isOver: false, hasBonus: false };
let playedSeconds = 0;
let fuse = 1;

function chance(odds: number): boolean {
  return Math.random() < odds;
}

export function updateWorld(dt: number): void {
  const fromY = world.crateY;
  world.crateY += 600 * dt;
  if (fromY <= SHELF_Y && world.crateY >= SHELF_Y) world.crateY = SHELF_Y;

  if (Math.random() < 0.0006 * dt) world.isStormy = true;
  if (chance(0.0003 * dt)) world.hasBonus = true;
  if (chance(0.0001 * dt)) world.hasBonus = false;
  playedSeconds += dt;
  fuse -= dt / 90;
  world.isOver = playedSeconds >= ROUND_SECONDS || fuse <= 0;
}

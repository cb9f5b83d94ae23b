const STEP = 1 / 60;

export const stars = Array.from({ length: 24 }, () => ({
  x: Math.random() * 480,
  y: Math.random() * 270,
}));
export const comet = { x: 460, y: 20 };
let owed = 0;

export function updateSky(dt: number): void {
  for (const star of stars) {
    star.x -= 30 * dt;
    if (star.x < 0) star.x += 480;
  }
  owed += dt;
  while (owed >= STEP) {
    owed -= STEP;
    comet.x -= 1.5;
    comet.y += 0.25;
  }
}

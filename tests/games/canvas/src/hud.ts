export const hud = { score: 0, curtain: 1, fps: 0 };
let frames = 0;
let countedSeconds = 0;

export function updateHud(dt: number): void {
  hud.score += 60 * dt;
  hud.curtain = Math.max(0, hud.curtain - dt / 1.5);
}

export function countFrame(dt: number): void {
  frames++;
  countedSeconds += dt;
  if (countedSeconds < 1) return;
  hud.fps = Math.round(frames / countedSeconds);
  frames = 0;
  countedSeconds = 0;
}

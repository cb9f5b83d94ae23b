const STEP = 1 / 60;

/** It runs on a fixed step, and goes up a floor at each press. */
export const lift = { x: 20, shownX: 20, floor: 0 };
let lastX = lift.x;
let owed = STEP / 2;
let isPressed = false;

addEventListener('keydown', ({ code }) => {
  if (code === 'Space') isPressed = true;
});

export function updateLift(dt: number): void {
  for (owed += dt; owed >= STEP; owed -= STEP) {
    lastX = lift.x;
    lift.x += 3;
    if (isPressed) lift.floor++;
    isPressed = false;
  }
  lift.shownX = lastX + (lift.x - lastX) * (owed / STEP);
}

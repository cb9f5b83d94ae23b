import { clamp } from '../../common/clamp.ts';
import { createMover } from '../mover.ts';
import { movePlatform, PLATFORMS, type Platform } from './level.ts';
import { AIRBORNE, type Controls, GRAVITY, JUMP_SPEED, type Player, RUN_SPEED } from './player.ts';

/** How far inside an edge it means to take off and to land. */
const MARGIN = 0.45;
/** About as long as a jump lasts: it aims at where the platform will be by then. */
const LOOK_AHEAD_S = 0.7;
/** Steps lose some height, so it does not count on the very top of a jump. */
const SPARE_HEIGHT = 0.5;

const here = createMover();
const there = createMover();

/** Plays from the platform last stood on towards the next, and waits while that is out of reach. */
export function steer(
  controls: Controls,
  player: Player,
  lastStoodOn: number,
  timeS: number,
): void {
  const from = PLATFORMS[lastStoodOn] as Platform;
  const to = PLATFORMS[lastStoodOn + 1];
  controls.jumpHeld = true;
  controls.jumpPressed = false;
  if (!to) {
    controls.run = 1;
  } else if (player.platformIndex === AIRBORNE) {
    movePlatform(there, to, timeS);
    controls.run = towards(player, there.x);
  } else {
    movePlatform(here, from, timeS);
    movePlatform(there, to, timeS + LOOK_AHEAD_S);
    const highest = there.y + Math.max(0, -there.vy) * LOOK_AHEAD_S;
    controls.jumpPressed = canReach(player, there.x - to.width / 2 + MARGIN, highest);
    controls.run = controls.jumpPressed ? 1 : towards(player, here.x + from.width / 2 - MARGIN);
  }
}

function towards(player: Player, x: number): number {
  return clamp((x - player.x) * 2, -1, 1);
}

function canReach(player: Player, x: number, y: number): boolean {
  const fallSpeedSquared = JUMP_SPEED * JUMP_SPEED - 2 * GRAVITY * (y + SPARE_HEIGHT - player.y);
  if (fallSpeedSquared < 0) return false;
  const flightS = (JUMP_SPEED + Math.sqrt(fallSpeedSquared)) / GRAVITY;
  return player.x + RUN_SPEED * flightS >= x;
}

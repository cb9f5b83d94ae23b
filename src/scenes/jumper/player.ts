import { clamp } from '../../common/clamp.ts';
import { createMover, type Mover } from '../mover.ts';

export const RUN_SPEED = 7;
export const JUMP_SPEED = 13;
export const GRAVITY = 32;
export const PLAYER_HALF_WIDTH = 0.35;
/** Full speed in a tenth of a second: brisk, but not instant. */
const ACCELERATION = 70;
/** Letting go of the key cuts a jump short. */
const RELEASED_GRAVITY = 70;
const TOP_FALL_SPEED = 22;
/** A jump still counts when pressed this long before landing, or after leaving an edge. */
const GRACE_S = 0.1;

/** What the player, or the autopilot, is asking for. */
export interface Controls {
  /** From -1 (left) to 1 (right). */
  run: number;
  jumpHeld: boolean;
  /** Whether jump went down since the last tick, even if it is up again. */
  jumpPressed: boolean;
}

/** `x` and `y` are between the feet. */
export interface Player extends Mover {
  facing: number;
  /** The index of the platform underfoot, or `AIRBORNE`. */
  platformIndex: number;
  /** Speed relative to that platform. */
  runSpeed: number;
  landedS: number;
  arrivedS: number;
  /** What is left of the grace for an early and for a late jump. */
  earlyJumpS: number;
  lateJumpS: number;
}

export const AIRBORNE = -1;

export function createPlayer(): Player {
  return {
    ...createMover(),
    facing: 1,
    platformIndex: 0,
    runSpeed: 0,
    landedS: 0,
    arrivedS: 0,
    earlyJumpS: 0,
    lateJumpS: 0,
  };
}

export function run(player: Player, controls: Controls, dtS: number): void {
  const change = controls.run * RUN_SPEED - player.runSpeed;
  player.runSpeed += clamp(change, -ACCELERATION * dtS, ACCELERATION * dtS);
  player.facing = Math.sign(controls.run) || player.facing;
  player.x += player.runSpeed * dtS;
}

export function jump(player: Player, controls: Controls, dtS: number): void {
  player.earlyJumpS = controls.jumpPressed ? GRACE_S : Math.max(0, player.earlyJumpS - dtS);
  player.lateJumpS =
    player.platformIndex === AIRBORNE ? Math.max(0, player.lateJumpS - dtS) : GRACE_S;
  if (player.earlyJumpS === 0 || player.lateJumpS === 0) return;
  player.earlyJumpS = 0;
  player.lateJumpS = 0;
  player.platformIndex = AIRBORNE;
  player.vy = JUMP_SPEED;
}

export function fall(player: Player, controls: Controls, dtS: number): void {
  const gravity = player.vy > 0 && !controls.jumpHeld ? RELEASED_GRAVITY : GRAVITY;
  player.vy = Math.max(player.vy - gravity * dtS, -TOP_FALL_SPEED);
  player.y += player.vy * dtS;
}

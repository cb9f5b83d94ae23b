import { Blended } from 'looplab';

export const ARENA_RADIUS = 8;
export const BALL_RADIUS = 0.45;
export const ARM_HEIGHT = 0.4;

// In metres, seconds and radians. Nothing here is "per frame".
const ACCELERATION = 34;
const DRAG = 4;
const GRAVITY = 26;
const JUMP_SPEED = 9;
const ARM_SPEED = 0.7;
const ARM_SPEED_PER_GEM = 0.08;
const GEM_REACH = 1;
/** The arm has just passed a ball that starts this far behind it. */
const START_BEHIND = 1;

export type Action = 'left' | 'right' | 'up' | 'down' | 'jump';

export interface Input {
  action: Action;
  pressed: boolean;
}

/** The rules, with no drawing. Whatever moves is `Blended`, so it can be drawn between two ticks. */
export class Game {
  readonly ball = { x: new Blended(), y: new Blended(), z: new Blended() };
  readonly armAngle = new Blended();
  readonly gem = { x: 0, z: 0 };
  score = 0;
  best = 0;
  readonly #velocity = { x: 0, y: 0, z: 0 };
  readonly #held = new Set<Action>();

  constructor() {
    this.#startOver();
    this.#placeGem();
  }

  /** Events, rather than keys polled each tick, so that even the shortest tap makes a jump. */
  input({ action, pressed }: Input): void {
    if (pressed) this.#held.add(action);
    else this.#held.delete(action);
    if (pressed && action === 'jump' && this.ball.y.current === 0) this.#velocity.y = JUMP_SPEED;
  }

  update(dt: number): void {
    this.armAngle.set(this.armAngle.current + (ARM_SPEED + ARM_SPEED_PER_GEM * this.score) * dt);
    this.#roll(dt);
    const { x, z } = this.ball;
    if (Math.hypot(x.current - this.gem.x, z.current - this.gem.z) < GEM_REACH) {
      this.best = Math.max(this.best, ++this.score);
      this.#placeGem();
    }
    if (this.#touchesArm()) this.#startOver();
  }

  #roll(dt: number): void {
    const velocity = this.#velocity;
    const pushX = Number(this.#held.has('right')) - Number(this.#held.has('left'));
    const pushZ = Number(this.#held.has('down')) - Number(this.#held.has('up'));
    const push = ACCELERATION / (Math.hypot(pushX, pushZ) || 1);
    velocity.x += (pushX * push - velocity.x * DRAG) * dt;
    velocity.z += (pushZ * push - velocity.z * DRAG) * dt;
    velocity.y -= GRAVITY * dt;

    const x = this.ball.x.current + velocity.x * dt;
    const z = this.ball.z.current + velocity.z * dt;
    const inside = Math.min(1, (ARENA_RADIUS - BALL_RADIUS) / Math.hypot(x, z));
    this.ball.x.set(x * inside);
    this.ball.z.set(z * inside);
    this.ball.y.set(Math.max(0, this.ball.y.current + velocity.y * dt));
    if (this.ball.y.current === 0) velocity.y = 0;
  }

  #touchesArm(): boolean {
    const { x, y, z } = this.ball;
    const [cos, sin] = [Math.cos(this.armAngle.current), Math.sin(this.armAngle.current)];
    const along = x.current * cos + z.current * sin;
    const across = z.current * cos - x.current * sin;
    return y.current < ARM_HEIGHT && Math.hypot(Math.min(along, 0), across) < BALL_RADIUS;
  }

  /** `snap`, not `set`: a teleport must not be drawn as a streak across the arena. */
  #startOver(): void {
    const angle = this.armAngle.current - START_BEHIND;
    this.ball.x.snap((Math.cos(angle) * ARENA_RADIUS) / 2);
    this.ball.z.snap((Math.sin(angle) * ARENA_RADIUS) / 2);
    this.score = 0;
  }

  /** Roughly across the arena from the ball. */
  #placeGem(): void {
    const angle = Math.atan2(-this.ball.z.current, -this.ball.x.current) + Math.random() * 2 - 1;
    const distance = ARENA_RADIUS * (0.35 + 0.5 * Math.random());
    this.gem.x = Math.cos(angle) * distance;
    this.gem.z = Math.sin(angle) * distance;
  }
}

import { Group, PerspectiveCamera, Scene, Vector3 } from 'three';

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
/** The camera leans this much of the way to the ball, and takes about this long to get there. */
const CAMERA_LEAN = 0.15;
const CAMERA_LAG = 0.3;
const CAMERA_HOME = new Vector3(0, 14, 18);
const UP = new Vector3(0, 1, 0);

export type Action = 'left' | 'right' | 'up' | 'down' | 'jump';

export interface Input {
  action: Action;
  pressed: boolean;
}

/** The rules. They move plain Three.js objects, and know nothing of frames or of drawing. */
export class Game {
  readonly ball = new Group();
  readonly arm = new Group();
  readonly gem = new Group();
  readonly scene = new Scene().add(this.ball, this.arm, this.gem);
  readonly camera = new PerspectiveCamera(40);
  score = 0;
  best = 0;
  /** Hears of each jump from one place to another, which must not be drawn as a streak. */
  onTeleport = (_object: Group): void => {};
  readonly #velocity = new Vector3();
  readonly #held = new Set<Action>();
  #armAngle = 0;

  constructor() {
    this.camera.position.copy(CAMERA_HOME);
    this.camera.lookAt(0, -1, 0);
    this.ball.position.y = BALL_RADIUS;
    this.#turnArm(0);
    this.#startOver();
    this.#placeGem();
  }

  /** Events, rather than keys polled each tick, so that even the shortest tap makes a jump. */
  input({ action, pressed }: Input): void {
    if (pressed) this.#held.add(action);
    else this.#held.delete(action);
    const isOnGround = this.ball.position.y === BALL_RADIUS;
    if (pressed && action === 'jump' && isOnGround) this.#velocity.y = JUMP_SPEED;
  }

  update(dt: number): void {
    this.#turnArm(dt);
    this.#push(dt);
    this.#roll(dt);
    const [ball, gem] = [this.ball.position, this.gem.position];
    if (Math.hypot(ball.x - gem.x, ball.z - gem.z) < GEM_REACH) {
      this.best = Math.max(this.best, ++this.score);
      this.#placeGem();
    }
    if (this.#touchesArm()) this.#startOver();
    const lean = new Vector3(ball.x, 0, ball.z).multiplyScalar(CAMERA_LEAN);
    this.camera.position.lerp(lean.add(CAMERA_HOME), 1 - Math.exp(-dt / CAMERA_LAG));
  }

  #turnArm(dt: number): void {
    this.#armAngle += (ARM_SPEED + ARM_SPEED_PER_GEM * this.score) * dt;
    this.arm.rotation.y = -this.#armAngle;
    this.gem.rotation.y = this.#armAngle * 2;
    this.gem.position.y = 1.1 + 0.15 * Math.sin(this.#armAngle * 4);
  }

  #push(dt: number): void {
    const velocity = this.#velocity;
    const pushX = Number(this.#held.has('right')) - Number(this.#held.has('left'));
    const pushZ = Number(this.#held.has('down')) - Number(this.#held.has('up'));
    const push = ACCELERATION / (Math.hypot(pushX, pushZ) || 1);
    velocity.x += (pushX * push - velocity.x * DRAG) * dt;
    velocity.z += (pushZ * push - velocity.z * DRAG) * dt;
    velocity.y -= GRAVITY * dt;
  }

  #roll(dt: number): void {
    const { position } = this.ball;
    const from = position.clone();
    position.addScaledVector(this.#velocity, dt);
    const inside = Math.min(1, (ARENA_RADIUS - BALL_RADIUS) / Math.hypot(position.x, position.z));
    position.set(position.x * inside, Math.max(position.y, BALL_RADIUS), position.z * inside);
    if (position.y === BALL_RADIUS) this.#velocity.y = 0;

    const axle = from.sub(position).cross(UP);
    const turn = axle.length() / BALL_RADIUS;
    this.ball.rotateOnWorldAxis(axle.normalize(), turn);
  }

  #touchesArm(): boolean {
    const { x, y, z } = this.ball.position;
    const [cos, sin] = [Math.cos(this.#armAngle), Math.sin(this.#armAngle)];
    const along = x * cos + z * sin;
    const across = z * cos - x * sin;
    return y - BALL_RADIUS < ARM_HEIGHT && Math.hypot(Math.min(along, 0), across) < BALL_RADIUS;
  }

  #startOver(): void {
    this.#teleport(this.ball, this.#armAngle - START_BEHIND, ARENA_RADIUS / 2);
    this.score = 0;
  }

  /** Roughly across the arena from the ball. */
  #placeGem(): void {
    const { x, z } = this.ball.position;
    const angle = Math.atan2(-z, -x) + Math.random() * 2 - 1;
    this.#teleport(this.gem, angle, ARENA_RADIUS * (0.35 + 0.5 * Math.random()));
  }

  #teleport(object: Group, angle: number, distance: number): void {
    object.position.x = Math.cos(angle) * distance;
    object.position.z = Math.sin(angle) * distance;
    this.onTeleport(object);
  }
}

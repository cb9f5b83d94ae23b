import { isHeld } from './keys.ts';
import { Vector } from './vector.ts';

const THRUST = 600;
const DRAG = 3;
const SHIELD_PER_SECOND = 12;
const RELOAD_SECONDS = 0.4;
const SHOT_VELOCITY = new Vector(300, 0);

export class Ship {
  position = new Vector(70, 140);
  velocity = new Vector(0, 0);
  shield = 30;
  shots: Vector[] = [];
  private reload = 0;

  update(dt: number): void {
    const steer = Number(isHeld('ArrowDown')) - Number(isHeld('ArrowUp'));
    this.velocity.y += steer * THRUST * dt;
    this.velocity.y *= Math.exp(-DRAG * dt);
    this.position.addScaled(this.velocity, dt);
    this.position.y = Math.max(10, Math.min(260, this.position.y));
    this.shield = Math.min(100, this.shield + SHIELD_PER_SECOND * dt);
    this.shoot(dt);
  }

  private shoot(dt: number): void {
    if (this.reload > 0) this.reload -= dt;
    if (isHeld('Space') && this.reload <= 0) {
      this.reload += RELOAD_SECONDS;
      this.shots.push(new Vector(this.position.x + 14, this.position.y));
    }
    for (const shot of this.shots) shot.addScaled(SHOT_VELOCITY, dt);
    this.shots = this.shots.filter((shot) => shot.x < 490);
  }
}

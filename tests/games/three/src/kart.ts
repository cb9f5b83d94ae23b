import { BoxGeometry, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { isHeld } from './keys.ts';

const ACCELERATION = 12;
const TURN_RATE = 1.2;
const GRAVITY = 15;
const HOVER_HEIGHT = 0.4;

export class Kart {
  readonly mesh = new Mesh(
    new BoxGeometry(1, 0.4, 1.6),
    new MeshLambertMaterial({ color: 0xffcc33 }),
  );
  charge = 20;
  private readonly velocity = new Vector3();
  private readonly forward = new Vector3();
  private rise = 0;

  update(dt: number): void {
    const { position, rotation } = this.mesh;
    const turn = Number(isHeld('KeyA')) - Number(isHeld('KeyD'));
    rotation.y += turn * TURN_RATE * dt;
    this.forward.set(-Math.sin(rotation.y), 0, -Math.cos(rotation.y));
    if (isHeld('KeyW')) this.velocity.addScaledVector(this.forward, ACCELERATION * dt);
    this.velocity.multiplyScalar(Math.exp(-1.8 * dt));
    position.addScaledVector(this.velocity, dt);

    if (isHeld('Space') && position.y <= HOVER_HEIGHT) this.rise = 7;
    const riseBefore = this.rise;
    this.rise -= GRAVITY * dt;
    position.y += ((riseBefore + this.rise) / 2) * dt;
    if (position.y <= HOVER_HEIGHT) {
      position.y = HOVER_HEIGHT;
      this.rise = 0;
    }
    this.charge = Math.min(100, this.charge + 15 * dt);
  }
}

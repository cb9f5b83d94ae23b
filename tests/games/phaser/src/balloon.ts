import type { GameObjects, Scene, Types } from 'phaser';
import { drift } from './drift.ts';

const DROP_EVERY_MS = 450;

export class Balloon {
  readonly body: GameObjects.Image;
  gas = 100;
  private readonly scene: Scene;
  private readonly keys: Types.Input.Keyboard.CursorKeys | undefined;
  private speed = 0;
  private untilDropMs = 0;

  constructor(scene: Scene) {
    this.scene = scene;
    this.keys = scene.input.keyboard?.createCursorKeys();
    this.body = scene.add.image(140, 130, 'block').setScale(3, 4).setTint(0xe2504c);
  }

  update(deltaMs: number): void {
    const seconds = deltaMs / 1000;
    const push = Number(this.keys?.right.isDown) - Number(this.keys?.left.isDown);
    this.speed += push * 300 * seconds;
    this.speed *= 0.1 ** seconds;
    drift(this.body, this.speed * seconds);
    if (this.keys?.up.isDown) this.body.y -= 120 * seconds;
    this.gas -= 9 * seconds;

    if (this.untilDropMs > 0) this.untilDropMs -= deltaMs;
    if (this.keys?.space.isDown && this.untilDropMs <= 0) {
      this.untilDropMs += DROP_EVERY_MS;
      this.dropParcel();
    }
  }

  private dropParcel(): void {
    const parcel = this.scene.physics.add.image(this.body.x, this.body.y + 20, 'block');
    parcel.setTint(0x8a5a2b);
    this.scene.time.delayedCall(1200, () => parcel.destroy());
  }
}

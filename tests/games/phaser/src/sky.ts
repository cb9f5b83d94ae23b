import type { GameObjects, Scene } from 'phaser';
import { drift } from './drift.ts';

const BIRD_EVERY_MS = 700;
const STEP_MS = 20;

export class Sky {
  private readonly scene: Scene;
  private readonly clouds: GameObjects.Image[];
  private readonly birds: GameObjects.Image[] = [];
  private readonly sails: GameObjects.Image;
  private readonly cart: GameObjects.Image;
  private wind = 0.04;
  private sinceBirdMs = 0;
  private owedMs = 0;

  constructor(scene: Scene) {
    this.scene = scene;
    this.clouds = [120, 300, 460].map((x) => scene.add.image(x, x / 8, 'block').setScale(8, 2));
    this.sails = scene.add.image(360, 220, 'block').setScale(8, 1).setTint(0x5a4632);
    this.cart = scene.add.image(60, 258, 'block').setScale(3, 1.5).setTint(0x2f4f3a);
    const sun = scene.add.image(420, 70, 'block').setScale(3).setTint(0xffe066);
    scene.tweens.add({ targets: sun, y: 30, duration: 3000, yoyo: true, repeat: -1 });
  }

  update(deltaMs: number): void {
    this.wind += 0.00002 * deltaMs;
    for (const cloud of this.clouds) drift(cloud, -0.018 * deltaMs);
    this.sails.angle += 0.09 * deltaMs;

    this.sinceBirdMs += deltaMs;
    if (this.sinceBirdMs >= BIRD_EVERY_MS) {
      this.sinceBirdMs -= BIRD_EVERY_MS;
      const bird = this.scene.add.image(470, 40 + Math.random() * 140, 'block');
      this.birds.push(bird.setScale(2, 0.5).setTint(0x222222));
    }
    for (const bird of this.birds) bird.x -= this.wind * deltaMs;

    this.owedMs += deltaMs;
    while (this.owedMs >= STEP_MS) {
      this.owedMs -= STEP_MS;
      this.cart.x += 1.2;
    }
  }

  birdsBeyond(x: number): number {
    let count = 0;
    for (const bird of this.birds) if (bird.x > x) count++;
    return count;
  }
}

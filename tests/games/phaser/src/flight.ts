import { type GameObjects, Math as Maths, Scene } from 'phaser';
import { Balloon } from './balloon.ts';
import { Sky } from './sky.ts';

export class Flight extends Scene {
  private sky!: Sky;
  private balloon!: Balloon;
  private banner!: GameObjects.Text;
  private status!: GameObjects.Text;
  private gauge!: GameObjects.Image;
  private score = 0;
  private updates = 0;

  create(): void {
    this.make.graphics().fillStyle(0xffffff).fillRect(0, 0, 8, 8).generateTexture('block', 8, 8);
    this.sky = new Sky(this);
    this.balloon = new Balloon(this);
    this.banner = this.add.text(170, 90, 'Deliver the post!').setScrollFactor(0);
    this.status = this.add.text(10, 22, '').setScrollFactor(0);
    this.gauge = this.add.image(10, 10, 'block').setOrigin(0).setScrollFactor(0).setTint(0x12713c);
    this.events.once('shutdown', () => console.info(`Flew for ${this.updates} frames.`));
  }

  override update(_nowMs: number, deltaMs: number): void {
    this.updates++;
    this.sky.update(deltaMs);
    this.balloon.update(deltaMs);
    this.score += deltaMs / 200;
    this.banner.alpha -= deltaMs / 2000;

    const camera = this.cameras.main;
    const goal = this.balloon.body.x - 140;
    camera.scrollX = Maths.Linear(camera.scrollX, goal, 1 - 0.998 ** deltaMs);

    const birds = this.sky.birdsBeyond(this.balloon.body.x);
    this.status.setText(`Score ${Math.floor(this.score)}, ${birds} birds ahead`);
    this.gauge.displayWidth = Math.max(0, this.balloon.gas);
  }
}

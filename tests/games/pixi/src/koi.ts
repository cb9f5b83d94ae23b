import type { Container, Sprite, Ticker } from 'pixi.js';
import { addBlock, follow } from './shapes.ts';

export class Koi {
  readonly goal = { x: 100, y: 120 };
  energy = 100;
  private readonly body: Sprite;
  private readonly fry: Sprite;
  private stroke = 0;

  constructor(pond: Container) {
    this.body = addBlock(pond, 0xff8c42, 36, 14);
    this.fry = addBlock(pond, 0xffe0b8, 14, 6);
    this.body.position.set(100, 120);
    this.fry.position.set(60, 130);
  }

  /** `deltaTime` is in sixtieths of a second. */
  update({ deltaTime }: Ticker): void {
    follow(this.body, this.goal, 1 - 0.96 ** deltaTime);
    follow(this.fry, this.body, 1 - 0.97 ** deltaTime);
    this.stroke += 0.12 * deltaTime;
    this.body.rotation = 0.3 * Math.sin(this.stroke);
    this.energy = Math.max(0, this.energy - 0.2 * deltaTime);
  }
}

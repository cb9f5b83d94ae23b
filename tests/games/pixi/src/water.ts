import { type Container, Graphics, type Sprite, type Ticker } from 'pixi.js';
import { addBlock } from './shapes.ts';

const LEAF_EVERY_MS = 650;
const STEP_MS = 25;

export class Water {
  private readonly pond: Container;
  private readonly lily: Sprite;
  private readonly snail: Sprite;
  private readonly leaves: Sprite[] = [];
  private readonly ripples: Graphics[] = [];
  private current = 0.6;
  private spin = 0;
  private untilLeafMs = 0;
  private owedMs = 0;

  constructor(pond: Container) {
    this.pond = pond;
    this.lily = addBlock(pond, 0x56d39b, 40, 40);
    this.snail = addBlock(pond, 0xc9b8a3, 12, 8);
    this.lily.position.set(240, 70);
    this.snail.position.set(20, 260);
  }

  splash({ x, y }: { x: number; y: number }): void {
    const ripple = new Graphics({ x, y }).circle(0, 0, 10).stroke({ color: 0xffffff, width: 1 });
    this.ripples.push(this.pond.addChild(ripple));
    this.spin = 0.15;
  }

  update({ deltaTime, deltaMS }: Ticker): void {
    this.current += 0.004 * deltaTime;
    this.spin *= 0.97 ** deltaTime;
    this.lily.rotation += this.spin * deltaTime;
    for (const ripple of this.ripples) {
      ripple.scale.set(ripple.scale.x + 0.06 * deltaTime);
      ripple.alpha = Math.max(0, ripple.alpha - 0.012 * deltaTime);
    }

    this.untilLeafMs -= deltaMS;
    if (this.untilLeafMs <= 0) {
      this.untilLeafMs += LEAF_EVERY_MS;
      this.dropLeaf();
    }
    for (const leaf of this.leaves) leaf.x += this.current * deltaTime;

    this.owedMs += deltaMS;
    for (; this.owedMs >= STEP_MS; this.owedMs -= STEP_MS) this.snail.x += 1;
  }

  /** How much of the surface the leaves cover, in square pixels. */
  shade(): number {
    let area = 0;
    for (const leaf of this.leaves) area += leaf.width * leaf.height;
    return area;
  }

  private dropLeaf(): void {
    const leaf = addBlock(this.pond, 0xa3b845, 14, 8);
    leaf.y = 40 + Math.random() * 200;
    this.leaves.push(leaf);
  }
}

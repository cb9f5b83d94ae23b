import { type Container, Sprite, Texture } from 'pixi.js';

export function addBlock(to: Container, tint: number, width: number, height: number): Sprite {
  return to.addChild(new Sprite({ texture: Texture.WHITE, anchor: 0.5, tint, width, height }));
}

/** Moves a thing a share of the way to a point. */
export function follow(thing: Container, goal: { x: number; y: number }, share: number): void {
  thing.x += (goal.x - thing.x) * share;
  thing.y += (goal.y - thing.y) * share;
}

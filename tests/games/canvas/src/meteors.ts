import type { Ship } from './ship.ts';
import { Vector } from './vector.ts';

export interface Meteor {
  position: Vector;
  radius: number;
  angle: number;
}

const SPAWN_SECONDS = 0.5;
const SPIN = 1.8;

export let meteors: Meteor[] = [];
let speed = 70;
let untilSpawn = 0;

export function updateMeteors(ship: Ship, dt: number): void {
  speed += 15 * dt;
  untilSpawn -= dt;
  if (untilSpawn <= 0) {
    untilSpawn += SPAWN_SECONDS;
    const position = new Vector(480, 30 + Math.random() * 210);
    meteors.push({ position, radius: 8 + Math.random() * 8, angle: 0 });
  }
  for (const meteor of meteors) {
    meteor.position.x -= speed * dt;
    meteor.angle += SPIN * dt;
  }
  meteors = meteors.filter((meteor) => survives(meteor, ship));
}

function survives({ position, radius }: Meteor, ship: Ship): boolean {
  if (position.distanceTo(ship.position) < radius + 8) {
    ship.shield = Math.max(0, ship.shield - 20);
    return false;
  }
  return position.x > -20 && ship.shots.every((shot) => shot.distanceTo(position) > radius);
}

/** How much rock is on its way, for the gauge. */
export function danger(): number {
  let mass = 0;
  for (const meteor of meteors) mass += meteor.radius;
  return mass;
}

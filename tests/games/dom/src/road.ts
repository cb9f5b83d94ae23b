import { LANES, speed } from './car.ts';
import { element } from './element.ts';

const CONE_EVERY_MS = 600;
const RIVAL_STEP_MS = 20;

const cones = new Set<{ node: HTMLElement; x: number }>();
const road = { scroll: 0, sinceConeMs: 0, traffic: 0 };
const rival = { x: 10, owedMs: 0 };

export function updateRoad(elapsedMs: number): void {
  road.scroll = (road.scroll + speed() * elapsedMs) % 80;
  element('stripes').style.transform = `translateX(${-road.scroll}px)`;

  road.sinceConeMs += elapsedMs;
  if (road.sinceConeMs >= CONE_EVERY_MS) {
    road.sinceConeMs -= CONE_EVERY_MS;
    addCone();
  }
  road.traffic = 0;
  for (const cone of cones) {
    cone.x -= speed() * elapsedMs;
    cone.node.style.left = `${cone.x}px`;
    road.traffic += 12;
    if (cone.x > -20) continue;
    cone.node.remove();
    cones.delete(cone);
  }
  element('traffic').style.width = `${road.traffic}px`;
}

export function updateRival(elapsedMs: number): void {
  for (rival.owedMs += elapsedMs; rival.owedMs >= RIVAL_STEP_MS; rival.owedMs -= RIVAL_STEP_MS) {
    rival.x += 1.6;
  }
  element('rival').style.left = `${rival.x}px`;
}

function addCone(): void {
  const node = document.createElement('div');
  node.className = 'cone';
  node.style.top = `${(LANES[Math.floor(Math.random() * LANES.length)] ?? 0) + 4}px`;
  element('road').append(node);
  cones.add({ node, x: 470 });
}

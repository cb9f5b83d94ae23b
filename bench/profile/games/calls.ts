// Many calls of a small function, which coverage counters slow the most.
import { type Bird, hatch } from './flock.ts';
import { playWith } from './simple.ts';

const flock = hatch(900, 480, 270);
const distance = (a: Bird, b: Bird) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

playWith(() => {
  let near = 0;
  for (const a of flock) for (const b of flock) if (distance(a, b) < 20) near++;
  return near;
});

import { gun } from './gun.ts';
import { hero, LEDGE } from './hero.ts';
import { lift } from './lift.ts';
import { world } from './world.ts';

type Pen = CanvasRenderingContext2D;
const [pen, sky] = [...document.querySelectorAll('canvas')].map((one) => one.getContext('2d')) as [
  Pen,
  Pen,
];

function box(on: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  on.fillStyle = colour;
  on.fillRect(x, y, width, height);
}

export function drawWorld(): void {
  box(pen, world.isStormy ? '#222222' : '#141b2e', 0, 0, 480, 200);
  box(pen, '#556677', LEDGE.x + 12, LEDGE.y + 12, 330, 100);
  box(pen, '#6fe0b0', hero.x, hero.y, 12, 12);
  box(pen, '#b08968', 100, world.crateY, 16, 16);
  box(pen, '#5b9dff', lift.shownX, 190 - 14 * lift.floor, 20, 4);
  box(pen, '#ff8389', gun.aim, 30, 6, 6);
  box(pen, '#d0a0ff', gun.marker, 45, 8, 8);
  for (const { x } of gun.shots) box(pen, '#ffe066', x, 10, 6, 2);
  if (world.hasBonus) pen.fillText('Bonus', 20, 70);
  if (world.isOver) pen.fillText('Time up', 200, 70);
}

export function drawSky(dt: number): void {
  box(sky, `rgba(0, 0, 0, ${1 - 0.9 ** (dt * 60)})`, 0, 0, 480, 70);
  box(sky, '#9fe8ff', 240 + 200 * Math.sin(performance.now() / 900), 30, 8, 8);
}

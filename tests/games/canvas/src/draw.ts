import { hud } from './hud.ts';
import { danger, meteors } from './meteors.ts';
import type { Ship } from './ship.ts';
import { comet, stars } from './sky.ts';

const pen = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;

function box(colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function label(text: string, x: number, y: number): void {
  pen.fillStyle = '#ffffff';
  pen.font = '14px sans-serif';
  pen.fillText(text, x, y);
}

export function drawTitle(): void {
  box('#10141c', 0, 0, 480, 270);
  label('Meteor Run: press Enter', 160, 135);
}

export function drawGame(ship: Ship): void {
  box('#141b2e', 0, 0, 480, 270);
  for (const { x, y } of stars) box('#8894ad', x, y, 2, 2);
  box('#9fe8ff', comet.x, comet.y, 10, 3);
  for (const { position, radius, angle } of meteors) {
    pen.save();
    pen.translate(position.x, position.y);
    pen.rotate(angle);
    box('#b08968', -radius, -radius, 2 * radius, 2 * radius);
    pen.restore();
  }
  for (const { x, y } of ship.shots) box('#ffe066', x, y - 1, 8, 3);
  box('#6fe0b0', ship.position.x - 12, ship.position.y - 6, 24, 12);

  box('#5b9dff', 10, 10, ship.shield, 8);
  box('#ff8389', 10, 22, danger(), 4);
  label(`Score ${Math.floor(hud.score)}`, 390, 20);
  label(`${hud.fps} FPS`, 10, 260);
  pen.globalAlpha = hud.curtain;
  box('#000000', 0, 0, 480, 270);
  pen.globalAlpha = 1;
}

import { BoxGeometry, Mesh, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { log, logPicture, SPEED } from './log.ts';

export const renderer = new WebGLRenderer();
export const camera = new PerspectiveCamera().translateZ(5);
export const ship = new Mesh(new BoxGeometry());
export const scene = new Scene().add(ship);
document.body.append(renderer.domElement);
ship.onAfterRender = () =>
  logPicture(ship.matrixWorld.elements[12], camera.matrixWorld.elements[12]);

export function update(dt: number): void {
  ship.position.x += SPEED * dt;
  camera.position.x = ship.position.x;
  log.updates.push([ship.position.x, camera.position.x]);
}

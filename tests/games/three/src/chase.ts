import { MathUtils, PerspectiveCamera, Vector3 } from 'three';

const BEHIND = new Vector3(0, 4, 8);

export const camera = new PerspectiveCamera(90, innerWidth / innerHeight, 0.1, 100);
camera.position.copy(BEHIND);
const goal = new Vector3();
const focus = new Vector3();

export function chase(target: Vector3, dt: number): void {
  goal.copy(target).add(BEHIND);
  camera.position.lerp(goal, 1 - Math.exp(-3 * dt));
  focus.lerp(target, 1 - Math.exp(-6 * dt));
  camera.lookAt(focus);
  camera.fov = MathUtils.damp(camera.fov, 55, 1.2, dt);
  camera.updateProjectionMatrix();
}

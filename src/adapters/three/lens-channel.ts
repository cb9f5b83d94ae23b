import type { OrthographicCamera, PerspectiveCamera } from 'three';
import { NumberChannel } from '../blend/number-channel.ts';

type Camera = PerspectiveCamera | OrthographicCamera;

/** A camera's `zoom` or `fov`, which count only once they are in its projection. */
export class LensChannel<Key extends 'zoom' | 'fov'> extends NumberChannel<Key> {
  readonly #camera: Camera;

  constructor(camera: Camera & Record<Key, number>, key: Key) {
    super(camera, key);
    this.#camera = camera;
  }

  override show(alpha: number): void {
    super.show(alpha);
    this.#camera.updateProjectionMatrix();
  }

  override restore(): void {
    super.restore();
    this.#camera.updateProjectionMatrix();
  }
}

import type { RootStore } from '@react-three/fiber';
import type { Camera, Object3D } from 'three';
import { createLoop, type Loop } from '../../loop/index.ts';
import { BlendedScene } from '../three/index.ts';

export interface Ticker {
  readonly loop: Loop;
  /** For a teleport or a cut: the object, or just one of its instances, is drawn where it now is. */
  snap(object: Object3D, instance?: number): void;
}

/** One canvas's loop. Frames go through `advance`, so `useFrame` and effects see blended poses. */
export class CanvasTicker implements Ticker {
  readonly listeners = new Set<(dt: number) => void>();
  readonly loop: Loop = createLoop({
    update: (dt) => this.#update(dt),
    render: (alpha) => this.#render(alpha),
  });
  readonly #store: RootStore;
  #blended: BlendedScene | undefined;
  #camera: Camera | undefined;

  constructor(store: RootStore) {
    this.#store = store;
  }

  readonly snap = (object: Object3D, instance?: number): void => {
    this.#blendedScene().snap(object, instance);
  };

  #update(dt: number): void {
    this.#blendedScene().tick(() => {
      for (const listener of this.listeners) listener(dt);
    });
  }

  #render(alpha: number): void {
    const { advance, clock } = this.#store.getState();
    const timeS = clock.elapsedTime + this.loop.frame.rawDeltaMs / 1000;
    this.#blendedScene().draw(alpha, () => advance(timeS));
  }

  /** Any component may bring in another camera. */
  #blendedScene(): BlendedScene {
    const { scene, camera } = this.#store.getState();
    if (!this.#blended || camera !== this.#camera) this.#blended = new BlendedScene(scene, camera);
    this.#camera = camera;
    return this.#blended;
  }
}

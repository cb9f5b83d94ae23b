import type { InstancedMesh, Object3D, OrthographicCamera, PerspectiveCamera } from 'three';
import type { Channel } from '../blend/channel.ts';
import { TreeBlender } from '../blend/tree-blender.ts';
import { InstancesChannel } from './instances-channel.ts';
import { LensChannel } from './lens-channel.ts';
import { MatrixChannel } from './matrix-channel.ts';
import { PoseChannel } from './pose-channel.ts';

/** Draws Three.js objects between two ticks. The game moves them as ever, and sees only true poses. */
export class BlendedScene {
  readonly #roots: Object3D[];
  readonly #blender: TreeBlender<Object3D>;
  readonly #instances = new WeakMap<Object3D, InstancesChannel>();

  /** `others` are whatever moves outside the scene: a camera, or the rig that carries it. */
  constructor(scene: Object3D, ...others: Object3D[]) {
    this.#roots = [scene, ...others].map(checked);
    this.#blender = new TreeBlender({
      roots: () => this.#roots,
      childrenOf: (object) => object.children,
      isVisible: (object) => object.visible,
      channelsOf: (object) => this.#channelsOf(object),
    });
  }

  /** Runs one tick of the game, and notes what it moves. */
  tick(update: () => void): void {
    this.#blender.tick(update);
    this.#updateWorldMatrices();
  }

  /** Runs `render` with everything `alpha` of the way through the last tick. */
  draw(alpha: number, render: () => void): void {
    try {
      this.#blender.draw(alpha, render);
    } finally {
      this.#updateWorldMatrices();
    }
  }

  /** For a teleport or a cut: the object, or just one of its instances, is drawn where it now is. */
  snap(object: Object3D, instance?: number): void {
    if (instance === undefined) this.#blender.snap(checked(object));
    else if (isInstanced(checked(object))) this.#instances.get(object)?.snap(instance);
    else throw new TypeError('looplab: only an InstancedMesh has instances to snap');
  }

  /** Rays read these, so a tick must find the same ones whether or not a frame came before it. */
  #updateWorldMatrices(): void {
    for (const root of this.#roots) root.updateMatrixWorld();
  }

  #channelsOf(object: Object3D): Channel[] {
    const channels: Channel[] = [new PoseChannel(object), new MatrixChannel(object)];
    if (isPerspective(object)) channels.push(new LensChannel(object, 'fov'));
    if (isPerspective(object) || isOrthographic(object)) {
      channels.push(new LensChannel(object, 'zoom'));
    }
    if (isInstanced(object)) {
      const instances = new InstancesChannel(object);
      this.#instances.set(object, instances);
      channels.push(instances);
    }
    return channels;
  }
}

function checked(object: Object3D): Object3D {
  if (object?.isObject3D) return object;
  throw new TypeError(`looplab: expected a Three.js Object3D, not ${object}`);
}

function isPerspective(object: Object3D): object is PerspectiveCamera {
  return 'isPerspectiveCamera' in object;
}

function isOrthographic(object: Object3D): object is OrthographicCamera {
  return 'isOrthographicCamera' in object;
}

function isInstanced(object: Object3D): object is InstancedMesh {
  return 'isInstancedMesh' in object;
}

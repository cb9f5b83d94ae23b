import { after } from '../../../game/page/patch.ts';
import { dot, type Vector } from '../../maths.ts';
import type { Following } from './following.ts';
import { FINE_GRAIN } from './thing.ts';

const MOST_OBJECTS = 3000;

interface Listable {
  toArray(): number[];
}

/** As much of `THREE.Object3D` as is needed here. */
interface SceneObject {
  name: string;
  type: string;
  geometry?: { type: string };
  position: Listable;
  quaternion: Listable;
  scale: Listable;
  traverseVisible(visit: (object: SceneObject) => void): void;
}

/**
 * Follows the objects that Three.js renders, which it announces to its devtools.
 * Returns a function that says whether it has rendered any.
 */
export function followThree({ session, recorder }: Following): () => boolean {
  const rendered = new Set<SceneObject>();
  const turns = new WeakMap<SceneObject, Vector>();
  let hasRendered = false;

  const devtools = new EventTarget();
  Reflect.set(globalThis, '__THREE_DEVTOOLS__', devtools);
  devtools.addEventListener('observe', (event) => {
    const { detail } = event as CustomEvent<object>;
    after<object, SceneObject[]>(detail, 'render', (_renderer, [scene, camera]) => {
      hasRendered = true;
      for (const root of [scene, camera]) if (root) rendered.add(root);
    });
  });

  const follow = (object: SceneObject): void => {
    // q and -q are the same rotation, and a small turn moves q by half its angle.
    const quaternion = object.quaternion.toArray();
    const factor = dot(quaternion, turns.get(object) ?? quaternion) < 0 ? -2 : 2;
    const rotation = quaternion.map((part) => part * factor);
    turns.set(object, rotation);
    const at = object.position.toArray();
    recorder.see(object, {
      kind: `Three.js ${object.type}`,
      look: object.name ? `“${object.name}”` : (object.geometry?.type ?? ''),
      grain: FINE_GRAIN,
      at,
      values: { position: at, rotation, size: object.scale.toArray() },
    });
  };

  session.afterFrame.push(() => {
    const objects = new Set<SceneObject>();
    for (const root of rendered) {
      root.traverseVisible((object) => objects.size < MOST_OBJECTS && objects.add(object));
    }
    objects.forEach(follow);
    rendered.clear();
  });
  return () => hasRendered;
}

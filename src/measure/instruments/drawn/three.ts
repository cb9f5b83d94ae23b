import { memoised } from '../../../common/memoised.ts';
import { callStack } from '../../../game/page/stack.ts';
import type { Following } from './following.ts';
import { STACK_DEPTH } from './layer.ts';
import { blankSighting, FINE_GRAIN, type Sighting, type Sort, sortOf } from './sighting.ts';
import { tap } from './tap.ts';

/** Stacks are slow, and a model may have thousands of parts. */
const MOST_STACKS = 2000;

interface Xyz {
  x: number;
  y: number;
  z: number;
}

interface Matrix {
  elements: number[];
  clone(): Matrix;
}

/** As much of `THREE.Object3D` and its kin as is needed here. */
interface SceneObject {
  name: string;
  type: string;
  visible: boolean;
  children: SceneObject[];
  position: Xyz;
  quaternion: Xyz & { w: number };
  scale: Xyz;
  matrix: Matrix;
  matrixAutoUpdate: boolean;
  geometry?: { type: string };
  material?: { opacity?: number };
  /** An `InstancedMesh` has a `count`, and a `BatchedMesh` an `instanceCount`. */
  count?: number;
  instanceCount?: number;
  getMatrixAt?(index: number, into: Matrix): void;
}

interface Followed {
  sort: Sort;
  /** It holds the last look, to tell which way the next rotation is nearer. */
  sighting: Sighting;
  seenMs: number;
  /** An identity for each of its instances, and for a matrix that is set by hand. */
  copies: object[];
}

const objectSort = memoised((type: string) => {
  const sizes = { position: 3, rotation: 4, size: 3, opacity: 1 };
  return sortOf(`Three.js ${type}`, FINE_GRAIN, sizes, ({ paint }) => paint);
});
const INSTANCE = sortOf(
  'Three.js instance',
  FINE_GRAIN,
  { position: 3, rotation: 12 },
  ({ paint }) => paint,
);

/**
 * Follows the objects that Three.js renders, which it announces to its devtools.
 * Returns a function that says whether it has rendered any.
 */
export function followThree({ session, recorder }: Following): () => boolean {
  const rendered = new Set<SceneObject>();
  const followed = new WeakMap<SceneObject, Followed>();
  const stackOf = observe((root) => rendered.add(root));
  const copy = blankSighting(INSTANCE);
  let hasRendered = false;

  const followMatrix = ({ copies, sighting }: Followed, index: number, matrix: Matrix): void => {
    for (let at = 0; at < 3; at++) copy.values[at] = matrix.elements[12 + at] ?? 0;
    for (let at = 0; at < 12; at++) copy.values[3 + at] = matrix.elements[at] ?? 0;
    copy.paint = sighting.paint;
    copy.stack = sighting.stack;
    copies[index] ??= {};
    recorder.see(copies[index], INSTANCE, copy);
  };

  const follow = (object: SceneObject): void => {
    if (!object.visible) return;
    const one = followed.get(object) ?? begin(object, stackOf(object));
    if (one.seenMs === session.clock.nowMs) return;
    if (one.seenMs < 0) followed.set(object, one);
    one.seenMs = session.clock.nowMs;
    sight(object, one.sighting.values);
    recorder.see(object, one.sort, one.sighting);
    if (object.matrixAutoUpdate === false) followMatrix(one, 0, object.matrix);
    if (object.getMatrixAt) {
      const matrix = object.matrix.clone();
      for (let index = 0; index < (object.instanceCount ?? object.count ?? 0); index++) {
        if (readInstance(object, index, matrix)) followMatrix(one, index + 1, matrix);
      }
    }
    for (const child of object.children) follow(child);
  };

  session.afterFrame.push(() => {
    hasRendered ||= rendered.size > 0;
    for (const root of rendered) follow(root);
    rendered.clear();
  });
  return () => hasRendered || rendered.size > 0;
}

/** Returns a function that gives the calls which added an object to its parent. */
function observe(onRender: (root: SceneObject) => void): (object: object) => string | undefined {
  const stacks = new WeakMap<object, string>();
  const patched = new WeakSet<object>();
  let stacksLeft = MOST_STACKS;

  const devtools = new EventTarget();
  Reflect.set(globalThis, '__THREE_DEVTOOLS__', devtools);
  devtools.addEventListener('observe', (event) => {
    const { detail } = event as CustomEvent<object>;
    tap(detail, 'render', (_renderer, scene?: SceneObject, camera?: SceneObject) => {
      if (scene) onRender(scene);
      if (camera) onRender(camera);
    });
    const base = 'isScene' in detail ? ownerOf(detail, 'add') : null;
    if (!base || patched.has(base)) return;
    patched.add(base);
    tap(base, 'add', (_parent, child: unknown) => {
      if (child instanceof Object && stacksLeft-- > 0) stacks.set(child, callStack(STACK_DEPTH));
    });
  });
  return (object) => stacks.get(object);
}

function ownerOf(object: object | null, name: string): object | null {
  return !object || Object.hasOwn(object, name)
    ? object
    : ownerOf(Object.getPrototypeOf(object), name);
}

function begin({ type, name, geometry }: SceneObject, stack: string | undefined): Followed {
  const sort = objectSort(type);
  const sighting = blankSighting(sort);
  sighting.paint = name ? `“${name}”` : (geometry?.type ?? '');
  sighting.stack = stack;
  return { sort, sighting, seenMs: -1, copies: [] };
}

function sight({ position, quaternion, scale, material }: SceneObject, values: number[]): void {
  const { x, y, z, w } = quaternion;
  // q and -q are the same rotation, and a small turn moves q by half its angle.
  const alike =
    x * (values[3] ?? 0) + y * (values[4] ?? 0) + z * (values[5] ?? 0) + w * (values[6] ?? 0);
  const factor = alike < 0 ? -2 : 2;
  put(values, 0, position, 1);
  put(values, 3, quaternion, factor);
  values[6] = w * factor;
  put(values, 7, scale, 1);
  values[10] = material?.opacity ?? 1;
}

function put(values: number[], from: number, { x, y, z }: Xyz, factor: number): void {
  values[from] = x * factor;
  values[from + 1] = y * factor;
  values[from + 2] = z * factor;
}

function readInstance(object: SceneObject, index: number, into: Matrix): boolean {
  try {
    object.getMatrixAt?.(index, into);
    return true;
  } catch {
    // A batch throws for an instance that was deleted.
    return false;
  }
}

// What `BlendedScene` adds to a tick and to a frame, beside Three.js's own update of the matrices.
import { InstancedMesh, Object3D, Scene } from 'three';
import { BlendedScene } from '../src/adapters/three/index.ts';
import { printTable } from '../src/cli/output.ts';
import { median } from '../src/common/statistics.ts';

const COUNTS = [1000, 10_000];
const ROUNDS = 200;
const nothing = (): void => {};

interface Case {
  scene: Scene;
  move(): void;
}

function objects(count: number, moving: number): Case {
  const scene = new Scene();
  for (let index = 0; index < count; index++) scene.add(new Object3D());
  const movers = scene.children.slice(0, moving);
  return {
    scene,
    move() {
      for (const object of movers) object.translateX(1).rotateY(0.1);
    },
  };
}

function instances(count: number): Case {
  const mesh = new InstancedMesh(undefined, undefined, count);
  const model = new Object3D();
  return {
    scene: new Scene().add(mesh),
    move() {
      model.translateX(1).rotateY(0.1).updateMatrix();
      for (let index = 0; index < count; index++) mesh.setMatrixAt(index, model.matrix);
      mesh.instanceMatrix.needsUpdate = true;
    },
  };
}

function medianMs(work: () => void): number {
  return median(
    Array.from({ length: ROUNDS }, () => {
      const fromMs = performance.now();
      work();
      return performance.now() - fromMs;
    }),
  );
}

function rowsFor(count: number): string[][] {
  const cases = {
    'objects, 100 moving': objects(count, 100),
    'objects, all moving': objects(count, count),
    'instances, all moving': instances(count),
  };
  const unitMs = medianMs(() => cases['objects, all moving'].scene.updateMatrixWorld());
  const cell = (ms: number): string => `${ms.toFixed(2)} (${(ms / unitMs).toFixed(1)})`;
  return Object.entries(cases).map(([name, { scene, move }]) => {
    const blended = new BlendedScene(scene);
    const tickMs = medianMs(() => blended.tick(move)) - medianMs(move);
    return [`${count} ${name}`, cell(tickMs), cell(medianMs(() => blended.draw(0.5, nothing)))];
  });
}

printTable(['Scene', 'Added to a tick, ms', 'Added to a frame, ms'], COUNTS.flatMap(rowsFor));
console.log('In brackets: as a multiple of scene.updateMatrixWorld() on that many objects.');

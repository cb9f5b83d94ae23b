import fc from 'fast-check';
import * as THREE from 'three';
import { describe, expect, it } from 'vitest';
import { createLoop, TestClock } from '../../loop/index.ts';
import { BlendedScene } from './index.ts';

function stage() {
  const [thing, camera] = [new THREE.Object3D(), new THREE.PerspectiveCamera(40)];
  const scene = new THREE.Scene().add(thing);
  const blended = new BlendedScene(scene, camera);
  /** What `read` finds in a frame, with matrices brought up to date as a renderer does. */
  const drawn = <Seen>(alpha: number, read: () => Seen): Seen => {
    const seen: Seen[] = [];
    blended.draw(alpha, () => {
      scene.updateMatrixWorld();
      camera.updateMatrixWorld();
      seen.push(read());
    });
    return seen[0] as Seen;
  };
  const drawnX = (alpha: number, object: THREE.Object3D = thing) =>
    drawn(alpha, () => object.matrixWorld.elements[12]);
  return { scene, camera, thing, blended, drawn, drawnX };
}

const heading = ({ elements }: THREE.Matrix4) => Math.atan2(elements[1], elements[0]);
const moveTo = (x: number) => new THREE.Matrix4().makeTranslation(x, 0, 0);

describe('between two ticks', () => {
  it('draws an object, its child and the camera the same part of the way', () => {
    const { thing, camera, blended, drawn, drawnX } = stage();
    const child = new THREE.Object3D();
    thing.add(child);
    blended.tick(() => {
      thing.position.x = camera.position.x = 400;
      child.position.x = 40;
      child.scale.y = 5;
    });
    expect([drawnX(0), drawnX(0.25), drawnX(1)]).toEqual([0, 100, 400]);
    expect([drawnX(0.25, camera), drawnX(0.25, child)]).toEqual([100, 110]);
    expect(drawn(0.25, () => child.scale.y)).toBe(2);
  });

  it('turns the short way round', () => {
    const { thing, blended, drawn } = stage();
    thing.rotation.z = 0.2;
    blended.tick(() => thing.rotation.set(0, 0, 2 * Math.PI - 0.2));
    expect(drawn(0.75, () => heading(thing.matrixWorld))).toBeCloseTo(-0.1, 9);
  });

  it("blends a camera's lens", () => {
    const { camera, blended, drawn } = stage();
    const projection = (fov: number, zoom: number) => {
      const model = Object.assign(new THREE.PerspectiveCamera(fov), { zoom });
      model.updateProjectionMatrix();
      return model.projectionMatrix;
    };
    blended.tick(() => Object.assign(camera, { fov: 60, zoom: 3 }).updateProjectionMatrix());
    expect(drawn(0.5, () => camera.projectionMatrix.clone())).toEqual(projection(50, 2));
    expect(camera.projectionMatrix).toEqual(projection(60, 3));
  });

  it('blends a camera once when it is in the scene too', () => {
    const { scene, camera, blended, drawnX } = stage();
    scene.add(camera);
    blended.tick(() => camera.position.setX(8));
    expect(drawnX(0.5, camera)).toBe(4);
  });

  it('blends a matrix that the game sets itself', () => {
    const { thing, blended, drawn, drawnX } = stage();
    thing.matrixAutoUpdate = false;
    const placed = new THREE.Matrix4().makeRotationZ(1).setPosition(8, 0, 0);
    blended.tick(() => thing.matrix.copy(placed));
    expect(drawnX(0.25)).toBeCloseTo(2, 9);
    expect(drawn(0.25, () => heading(thing.matrixWorld))).toBeCloseTo(0.25, 9);
    expect(thing.matrixWorld).toEqual(placed);
  });

  it('shows at once what is changed outside a tick, as a mouse look is', () => {
    const { camera, blended, drawn, drawnX } = stage();
    blended.tick(() => camera.position.setX(8));
    camera.rotation.z = 1;
    camera.position.x += 100;
    expect(drawn(0.5, () => heading(camera.matrixWorld))).toBeCloseTo(1, 9);
    expect(drawnX(0.5, camera)).toBe(104);
  });

  it('leaves a thing still once it has stopped', () => {
    const { thing, blended, drawnX } = stage();
    blended.tick(() => thing.position.setX(8));
    blended.tick(() => {});
    expect(drawnX(0)).toBe(8);
  });
});

describe('never draws the way to', () => {
  it('a spawn, or a return to the scene', () => {
    const { scene, thing, blended, drawnX } = stage();
    const spawned = new THREE.Object3D();
    blended.tick(() => scene.add(spawned.translateX(8)).remove(thing));
    expect(drawnX(0, spawned)).toBe(8);
    blended.tick(() => scene.add(thing.translateX(3), spawned.translateX(2)));
    expect([drawnX(0.5), drawnX(0.5, spawned)]).toEqual([3, 9]);
  });

  it('a thing that a pool shows again', () => {
    const { thing, blended, drawnX } = stage();
    const part = new THREE.Object3D();
    thing.add(part).visible = false;
    blended.tick(() => {
      thing.translateX(8).visible = true;
      part.translateX(1);
    });
    expect(drawnX(0, part)).toBe(9);
  });

  it('a new parent', () => {
    const { scene, thing, blended, drawnX } = stage();
    const hand = new THREE.Object3D().translateX(50);
    scene.add(hand);
    blended.tick(() => hand.attach(thing));
    expect(drawnX(0.5)).toBe(0);
  });

  it('a mirror image', () => {
    const { thing, blended, drawn } = stage();
    blended.tick(() => thing.scale.set(-1, 3, 1));
    expect(drawn(0.5, () => thing.scale.toArray())).toEqual([-1, 2, 1]);
  });

  it.each(['before the move', 'after the move', 'after the tick'])('a snap %s', (when) => {
    const { scene, thing, blended, drawnX } = stage();
    blended.tick(() => {
      if (when === 'before the move') blended.snap(thing);
      thing.translateX(8);
      if (when === 'after the move') blended.snap(scene);
    });
    if (when === 'after the tick') blended.snap(thing);
    expect(drawnX(0)).toBe(8);
    blended.tick(() => thing.translateX(2));
    expect(drawnX(0.5)).toBe(9);
  });
});

describe('instances', () => {
  function crowd() {
    const { scene, blended, drawn } = stage();
    const mesh = new THREE.InstancedMesh(undefined, undefined, 4);
    scene.add(mesh);
    const xs = () => [0, 1, 2, 3].map((index) => mesh.instanceMatrix.array[16 * index + 12]);
    const place = (x: number) => {
      for (const index of [0, 1, 2, 3]) mesh.setMatrixAt(index, moveTo(x));
      mesh.instanceMatrix.needsUpdate = true;
    };
    return { mesh, blended, drawn, xs, place };
  }

  it('are blended, uploaded and put back, with or without a frame between two ticks', () => {
    const { mesh, blended, drawn, xs, place } = crowd();
    blended.tick(() => place(8));
    const { version } = mesh.instanceMatrix;
    expect(drawn(0.25, xs)).toEqual([2, 2, 2, 2]);
    expect(drawn(0.5, () => mesh.instanceMatrix.version)).toBeGreaterThan(version);
    expect(xs()).toEqual([8, 8, 8, 8]);
    blended.tick(() => place(16));
    blended.tick(() => place(24));
    expect(drawn(0.5, xs)).toEqual([20, 20, 20, 20]);
  });

  it('jump when snapped, scaled up from nothing or newly counted', () => {
    const { mesh, blended, drawn, xs, place } = crowd();
    mesh.count = 3;
    mesh.setMatrixAt(2, new THREE.Matrix4().makeScale(0, 0, 0));
    blended.tick(() => {
      blended.snap(mesh, 1);
      mesh.count = 4;
      place(8);
    });
    expect(drawn(0.5, xs)).toEqual([4, 8, 8, 8]);
  });
});

describe('the game', () => {
  const angle = fc.double({ min: -20, max: 20, noNaN: true });
  const triple = fc.tuple(angle, angle, angle);

  it('gets every pose back to the bit, whether it sets angles or a quaternion', () => {
    fc.assert(
      fc.property(
        triple,
        fc.boolean(),
        fc.double({ min: 0, max: 1, noNaN: true }),
        (xyz, byAngles, alpha) => {
          const { thing, blended, drawnX } = stage();
          blended.tick(() => {
            thing.position.set(...xyz);
            thing.scale.set(...xyz);
            if (byAngles) thing.rotation.set(...xyz, 'YXZ');
            else thing.quaternion.set(...xyz, 1).normalize();
          });
          const { position, rotation, quaternion, scale, matrixWorld } = thing;
          const pose = () =>
            JSON.stringify(
              [position, rotation, quaternion, scale, matrixWorld].map((part) => part.toArray()),
            );
          const real = pose();
          drawnX(alpha);
          expect(pose()).toBe(real);
        },
      ),
    );
  });

  it('gets them back when drawing throws', () => {
    const { thing, blended, drawn } = stage();
    blended.tick(() => thing.translateX(8));
    const fail = () => {
      throw new Error('lost context');
    };
    expect(() => drawn(0.5, fail)).toThrow('lost context');
    expect([thing.position.x, thing.matrixWorld.elements[12]]).toEqual([8, 8]);
  });

  it('plays out the same at any frame rate, even when it steers by world matrices', () => {
    const play = (refreshHz: number) => {
      const { thing, blended, drawnX } = stage();
      const clock = new TestClock({ refreshHz });
      const path: number[] = [];
      const steer = () => {
        thing.rotation.y += 0.1 + 0.01 * thing.matrixWorld.elements[14];
        path.push(thing.translateX(1).position.x);
      };
      createLoop({ host: clock, update: () => blended.tick(steer), render: drawnX }).start();
      clock.advance(3000);
      return path.slice(0, 170);
    };
    expect(play(60)).toHaveLength(170);
    expect(play(144)).toEqual(play(60));
    expect(play(20)).toEqual(play(60));
  });

  it('is told of a wrong call', () => {
    const { scene, thing, blended } = stage();
    expect(() => new BlendedScene(scene, undefined as never)).toThrow('Object3D, not undefined');
    expect(() => blended.draw(16.7, () => {})).toThrow('alpha must be a number from 0 to 1');
    expect(() => blended.snap(thing, 3)).toThrow('only an InstancedMesh');
    expect(() => blended.draw(0, () => blended.snap(thing))).toThrow('while drawing');
  });
});

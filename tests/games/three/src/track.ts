import * as THREE from 'three';

const STEP = 1 / 50;
const PUFF_SECONDS = 0.4;

export const scene = new THREE.Scene();
scene.background = new THREE.Color(0x88bbee);
scene.add(new THREE.HemisphereLight(0xffffff, 0x445533, 2), new THREE.GridHelper(80, 20));

function add(geometry: THREE.BufferGeometry, color: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  scene.add(mesh);
  return mesh;
}

const gems = [-4, 3, -6, 5].map((x, index) => {
  const gem = add(new THREE.OctahedronGeometry(0.8), 0xdd3344);
  gem.position.set(x, 1, -6 - index * 5);
  return gem;
});
const barrier = add(new THREE.BoxGeometry(3, 1, 0.5), 0x334466);
barrier.position.set(-8, 0.5, -18);

const puffShape = new THREE.IcosahedronGeometry(0.2);
const puffs: THREE.Mesh[] = [];
let untilPuff = 0;
const barrierStart = barrier.position.x;
let barrierShift = 0;
let owed = 0;

export function updateTrack(dt: number): void {
  for (const gem of gems) gem.rotateY(2.4 * dt);
  owed += dt;
  while (owed >= STEP) {
    barrierShift += 0.05;
    owed -= STEP;
  }
  barrier.position.x = barrierStart + barrierShift + 0.05 * (owed / STEP);
}

export function updateExhaust(from: THREE.Vector3, dt: number): void {
  untilPuff -= dt;
  if (untilPuff <= 0) {
    untilPuff += PUFF_SECONDS;
    const puff = add(puffShape, 0xffffff);
    puff.position.copy(from);
    puffs.push(puff);
    if (puffs.length > 4) puffs.shift()?.removeFromParent();
  }
  for (const puff of puffs) puff.scale.addScalar(1.5 * dt);
}

export function gemsAhead(of: THREE.Vector3): number {
  let count = 0;
  for (const gem of gems) count += Number(gem.position.z < of.z);
  return count;
}

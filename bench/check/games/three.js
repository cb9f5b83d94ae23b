import * as THREE from './three.module.js';

export function start(isWrong) {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(800, 450);
  renderer.shadowMap.enabled = true;
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(50, 800 / 450);
  camera.position.set(0, 5, 12);
  camera.lookAt(0, 0, 0);

  const scene = new THREE.Scene();
  const sun = Object.assign(new THREE.DirectionalLight(0xffffff, 3), { castShadow: true });
  const mesh = (name, geometry, color) => {
    const made = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color }));
    scene.add(Object.assign(made, { name, castShadow: true, receiveShadow: true }));
    return made;
  };
  scene.add(sun, new THREE.AmbientLight());
  mesh('floor', new THREE.BoxGeometry(14, 0.2, 8), 0x445566).position.y = -2;
  const crate = mesh('crate', new THREE.BoxGeometry(2, 2, 2), 0xff8844);
  const moon = mesh('moon', new THREE.SphereGeometry(0.6), 0x88bbff);

  const timer = new THREE.Timer();
  renderer.setAnimationLoop((nowMs) => {
    timer.update(nowMs);
    crate.rotation.y += isWrong ? 0.02 : 1.2 * timer.getDelta();
    moon.position.setFromCylindricalCoords(4, timer.getElapsed(), 0);
    renderer.render(scene, camera);
  });
}

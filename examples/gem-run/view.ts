import * as THREE from 'three';
import { ARENA_RADIUS, ARM_HEIGHT, BALL_RADIUS, type Game } from './game.ts';

/** Gives the game's objects their looks, and returns the function that draws them. */
export function createView(canvas: HTMLCanvasElement, game: Game): () => void {
  const { scene, camera } = game;
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;

  const stripe = new THREE.SphereGeometry(BALL_RADIUS * 1.01, 32, 4, 0, 2 * Math.PI, 1.35, 0.44);
  const gem = new THREE.OctahedronGeometry(0.5).scale(1, 1.4, 1);
  const arm = new THREE.BoxGeometry(ARENA_RADIUS, ARM_HEIGHT, 0.2);
  game.ball.add(solid(new THREE.SphereGeometry(BALL_RADIUS), '#5b9dff', 0.25));
  game.ball.add(solid(stripe.rotateZ(1), '#e8ecf2', 0.25));
  game.gem.add(solid(gem, '#ffc94d', 0.3), new THREE.PointLight('#ffc94d', 8));
  game.arm.add(solid(arm.translate(ARENA_RADIUS / 2, ARM_HEIGHT / 2, 0), '#ff5d6c', 0.4));
  scene.add(...arena(), ...lights());

  const fit = (): void => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.zoom = Math.min(1, camera.aspect / 1.2);
    camera.updateProjectionMatrix();
  };
  addEventListener('resize', fit);
  fit();

  return () => renderer.render(scene, camera);
}

function solid(shape: THREE.BufferGeometry, color: string, glow: number = 0): THREE.Mesh {
  const look = { color, emissive: color, emissiveIntensity: glow, roughness: 0.55 };
  const mesh = new THREE.Mesh(shape, new THREE.MeshStandardMaterial(look));
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

function arena(): THREE.Object3D[] {
  const slab = new THREE.CylinderGeometry(ARENA_RADIUS, ARENA_RADIUS - 0.6, 1, 96);
  const rim = new THREE.TorusGeometry(ARENA_RADIUS, 0.07, 8, 128);
  const hub = new THREE.CylinderGeometry(0.25, 0.35, ARM_HEIGHT * 2.4, 24);
  const grid = new THREE.PolarGridHelper(ARENA_RADIUS, 12, 4, 96, '#3d4a70', '#3d4a70');
  return [
    solid(slab.translate(0, -0.5, 0), '#2b3555'),
    solid(rim.rotateX(Math.PI / 2), '#5b9dff', 0.8),
    solid(hub, '#ff5d6c', 0.2),
    grid.translateY(0.01),
  ];
}

function lights(): THREE.Light[] {
  const sun = new THREE.DirectionalLight('#ffffff', 2);
  sun.position.set(-2, 12, 3);
  sun.castShadow = true;
  sun.shadow.normalBias = 0.05;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.camera.zoom = 0.55;
  return [sun, new THREE.HemisphereLight('#b8ccff', '#0e1220', 1)];
}

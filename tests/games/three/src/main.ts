import { Timer, WebGLRenderer } from 'three';
import { camera, chase } from './chase.ts';
import { Kart } from './kart.ts';
import { gemsAhead, scene, updateExhaust, updateTrack } from './track.ts';

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.prepend(renderer.domElement);
const charge = document.getElementById('charge') as HTMLElement;
const text = document.getElementById('text') as HTMLElement;

const kart = new Kart();
scene.add(kart.mesh);
const timer = new Timer();
let lapSeconds = 0;
let framesDrawn = 0;
addEventListener('pagehide', () => console.info(`Drew ${framesDrawn} frames.`));

renderer.setAnimationLoop((nowMs) => {
  const dt = Math.max(0, Math.min(timer.update(nowMs).getDelta(), 0.1));
  const { position } = kart.mesh;
  lapSeconds += dt;
  kart.update(dt);
  updateTrack(dt);
  updateExhaust(position, dt);
  chase(position, dt);

  charge.style.width = `${kart.charge}px`;
  text.textContent = `Lap ${lapSeconds.toFixed(1)} s, ${gemsAhead(position)} gems ahead`;
  renderer.render(scene, camera);
  framesDrawn++;
});

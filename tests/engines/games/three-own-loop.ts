import { Timer } from 'three';
import { camera, renderer, scene, update } from './three-game.ts';

const timer = new Timer();
renderer.setAnimationLoop((timeMs) => {
  update(timer.update(timeMs).getDelta());
  renderer.render(scene, camera);
});

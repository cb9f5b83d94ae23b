export { BlendedScene } from './blended-scene.ts';

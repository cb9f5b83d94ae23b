import { Game, WEBGL } from 'phaser';
import { Flight } from './flight.ts';

new Game({
  type: WEBGL,
  width: 480,
  height: 270,
  backgroundColor: '#7fb7e6',
  banner: false,
  audio: { noAudio: true },
  physics: { default: 'arcade', arcade: { gravity: { x: 0, y: 240 }, fixedStep: false } },
  scene: Flight,
});

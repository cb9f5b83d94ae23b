export { drivePhaser, type PhaserDriver, type PhaserOptions } from './drive-phaser.ts';

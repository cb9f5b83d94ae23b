/*! LoopLab drivePhaser (MIT licence)
 *
 * drivePhaser(game) runs a Phaser game's scenes, physics, timers and tweens 60 times a second on any
 * screen, and draws between those ticks. It is a copy of the package's looplab/phaser.
 */
import { drivePhaser } from '../../../adapters/phaser/index.ts';

Object.assign(globalThis, { drivePhaser });

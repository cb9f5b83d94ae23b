import type Phaser from 'phaser';
import { createLoop, type Loop, type LoopOptions } from '../../loop/index.ts';
import { TreeBlender } from '../blend/tree-blender.ts';
import { drawGame, updateGame } from './steps.ts';
import { type PhaserNode, treeOf } from './tree.ts';

/** The loop's options, but for those that Phaser's own callbacks take the place of. */
export type PhaserOptions = Omit<LoopOptions, (typeof TAKEN)[number]>;

export interface PhaserDriver {
  /** Already started. It stops when the game is destroyed. */
  readonly loop: Loop;
  /** For a teleport or a cut: the object, camera or whole scene is drawn where it now is. */
  snap(node: PhaserNode): void;
}

const TAKEN = ['update', 'render', 'input', 'worker', 'pacer'] as const;

/** Runs a Phaser game's scenes, physics, timers and tweens in ticks, and draws between them. */
export function drivePhaser(game: Phaser.Game, options: PhaserOptions = {}): PhaserDriver {
  if (!game?.loop) throw new TypeError('looplab: drivePhaser needs a Phaser.Game');
  const taken = TAKEN.find((name) => name in options);
  if (taken) throw new TypeError(`looplab: drivePhaser takes no option "${taken}"`);

  const blender = new TreeBlender(treeOf(game));
  let timeMs = performance.now();
  const loop: Loop = createLoop({
    ...options,
    pacer: 'manual',
    update(dt: number): void {
      if (game.isPaused) return;
      timeMs += dt * 1000;
      blender.tick(() => updateGame(game, timeMs, dt * 1000));
    },
    render(alpha: number): void {
      if (game.isPaused) return;
      drawGame(game, timeMs, loop.frame.deltaMs, (render) => blender.draw(alpha, render));
    },
  });
  replaceStep(game, (frameTimeMs) => loop.advance(frameTimeMs));
  game.events.once('destroy', () => loop.stop());
  loop.start();
  return { loop, snap: (node) => blender.snap(node) };
}

/** Phaser's own clock goes on asking for frames, so that it can still sleep, wake and be destroyed. */
function replaceStep(game: Phaser.Game, advance: (timeMs: number) => void): void {
  const ownStep = game.step.bind(game);
  const step = (timeMs: number, deltaMs: number): void => {
    if ('pendingDestroy' in game && game.pendingDestroy) ownStep(timeMs, deltaMs);
    else advance(timeMs);
  };
  // A game that is still booting picks one of these when it starts.
  game.step = game.headlessStep = step;
  game.loop.callback = step;
}

// Phaser's `step` always updates and then draws, so a frame with no tick or two needs its halves.
import type Phaser from 'phaser';

export function updateGame(game: Phaser.Game, timeMs: number, deltaMs: number): void {
  const { events, scene: scenes } = game;
  events.emit('prestep', timeMs, deltaMs);
  events.emit('step', timeMs, deltaMs);
  // Tweens read the wall clock unless told otherwise, and so do those of a scene still in the queue.
  scenes.processQueue();
  for (const { tweens } of scenes.scenes) if (tweens) tweens.getDelta = () => deltaMs;
  scenes.update(timeMs, deltaMs);
  events.emit('poststep', timeMs, deltaMs);
  // Phaser leaves this to drawing, and holds back changes of scene until then.
  Object.assign(scenes, { isProcessing: false });
}

export function drawGame(
  game: Phaser.Game,
  timeMs: number,
  deltaMs: number,
  blend: (render: () => void) => void,
): void {
  const { events, renderer, scene: scenes } = game;
  // A camera eases after its target as it draws, by the time that it takes a frame to have lasted.
  for (const { sys } of scenes.scenes) {
    for (const camera of sys.cameras.cameras) Object.assign(camera, { _followDelta: deltaMs });
  }
  // A headless game has no renderer.
  renderer?.preRender();
  // Gamepads and hovering are polled here, so the game's handlers must still find true places.
  events.emit('prerender', renderer, timeMs, deltaMs);
  if (renderer) blend(() => scenes.render(renderer));
  renderer?.postRender();
  events.emit('postrender', renderer, timeMs, deltaMs);
}

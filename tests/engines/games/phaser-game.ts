import Phaser from 'phaser';
import { log, logPicture, SPEED } from './log.ts';

const { rendererName = 'WEBGL' } = globalThis as { rendererName?: 'CANVAS' | 'HEADLESS' };
const FAR = 1000 * SPEED;

/** Has one thing for each way in which Phaser moves them. */
class Race extends Phaser.Scene {
  create(): void {
    const box = (y: number) => this.add.rectangle(0, y, 10, 10, 0xffffff);
    const [byHand, byTween, byArcade, byMatter] = [box(10), box(30), box(50), box(70)];
    this.add.container(0, 0, [byHand]);
    this.events.on('update', (_: number, deltaMs: number) => {
      byHand.x += (SPEED * deltaMs) / 1000;
    });
    this.tweens.add({ targets: byTween, x: FAR, duration: (1000 * FAR) / SPEED });
    this.physics.add.existing(byArcade);
    (byArcade.body as Phaser.Physics.Arcade.Body).setVelocityX(SPEED);
    this.matter.add.gameObject(byMatter, { frictionAir: 0 });
    this.matter.setVelocityX(byMatter.body as MatterJS.BodyType, SPEED / 60);
    this.cameras.main.startFollow(byHand, false, 0.1, 0.1);

    const xs = () => [byHand.x, byTween.x, byArcade.x, byMatter.x];
    const onStep = () => log.updates.push(xs());
    const onRender = () => logPicture(...xs());
    this.game.events.on('poststep', onStep);
    this.events.on('render', onRender).once('shutdown', () => {
      this.game.events.off('poststep', onStep);
      this.events.off('render', onRender);
    });
  }
}

export const game = new Phaser.Game({
  type: Phaser[rendererName],
  width: 300,
  height: 150,
  banner: false,
  audio: { noAudio: true },
  scene: new Race({ physics: { arcade: {}, matter: { gravity: { x: 0, y: 0 } } } }),
});
Object.assign(globalThis, { game });

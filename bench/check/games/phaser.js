import * as Phaser from './phaser.esm.min.js';

export function start(isWrong) {
  let ship;
  new Phaser.Game({
    type: Phaser.WEBGL,
    width: 800,
    height: 450,
    physics: { default: 'arcade' },
    scene: {
      preload() {
        this.load.svg('ship', 'ship.svg');
      },
      create() {
        ship = this.add.image(0, 100, 'ship');
        const rock = this.physics.add.image(100, 200, 'ship').setScale(2);
        rock.setVelocity(220, 160).setBounce(1).setCollideWorldBounds(true);
        const targets = this.add.image(100, 400, 'ship').setScale(3);
        this.tweens.add({ targets, x: 700, duration: 1500, yoyo: true, repeat: -1 });
      },
      update(_nowMs, deltaMs) {
        ship.x = (ship.x + (isWrong ? 2 : 0.12 * deltaMs)) % 800;
      },
    },
  });
}

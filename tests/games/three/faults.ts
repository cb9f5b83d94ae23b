import type { TestGame } from '../game.ts';

export const three: TestGame = {
  name: 'three',
  wrong: ['drag', 'camera', 'gems', 'exhaust', 'charge'],
  faults: {
    turning: ['kart.ts', ['turn * TURN_RATE * dt', 'turn * 0.02']],
    throttle: ['kart.ts', ['ACCELERATION * dt', '0.2']],
    drag: ['kart.ts', ['Math.exp(-1.8 * dt)', '0.97']],
    movement: ['kart.ts', ['(this.velocity, dt)', '(this.velocity, 0.016)']],
    gravity: ['kart.ts', ['GRAVITY * dt', '0.25']],
    charge: ['kart.ts', ['15 * dt', '0.25']],
    camera: ['chase.ts', ['1 - Math.exp(-3 * dt)', '0.05']],
    focus: ['chase.ts', ['1 - Math.exp(-6 * dt)', '0.1']],
    zoom: ['chase.ts', ['damp(camera.fov, 55, 1.2, dt)', 'lerp(camera.fov, 55, 0.02)']],
    gems: ['track.ts', ['2.4 * dt', '0.04']],
    exhaust: ['track.ts', ['untilPuff -= dt', 'untilPuff--'], ['+= PUFF_SECONDS', '= 24']],
    puffs: ['track.ts', ['addScalar(1.5 * dt)', 'multiplyScalar(1.012)']],
    lap: ['main.ts', ['lapSeconds += dt', 'lapSeconds += 1 / 60']],
  },
};

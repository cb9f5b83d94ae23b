import type { TestGame } from '../game.ts';

export const canvas: TestGame = {
  name: 'canvas',
  wrong: ['drag', 'shots', 'reload', 'shield', 'difficulty'],
  faults: {
    thrust: ['ship.ts', ['steer * THRUST * dt', 'steer * 10']],
    drag: ['ship.ts', ['Math.exp(-DRAG * dt)', '0.95']],
    shield: ['ship.ts', ['SHIELD_PER_SECOND * dt', '0.2']],
    reload: ['ship.ts', ['this.reload -= dt', 'this.reload--'], ['+= RELOAD_SECONDS', '= 24']],
    shots: ['ship.ts', ['addScaled(SHOT_VELOCITY, dt)', 'addScaled(SHOT_VELOCITY, 1 / 60)']],
    difficulty: ['meteors.ts', ['speed += 15 * dt', 'speed += 0.25']],
    spawning: ['meteors.ts', ['untilSpawn -= dt', 'untilSpawn -= 1'], ['+= SPAWN_SECONDS', '= 30']],
    meteors: ['meteors.ts', ['-= speed * dt', '-= speed / 60']],
    spin: ['meteors.ts', ['SPIN * dt', '0.03']],
    stars: ['sky.ts', ['30 * dt', '0.5']],
    accumulator: ['sky.ts', ['owed += dt', 'owed += STEP']],
    score: ['hud.ts', ['hud.score += 60 * dt', 'hud.score++']],
    curtain: ['hud.ts', ['dt / 1.5', '0.011']],
  },
};

import type { TestGame } from '../game.ts';

export const dom: TestGame = {
  name: 'dom',
  wrong: ['steering', 'turbo', 'fuel', 'spawning', 'toast'],
  faults: {
    difficulty: ['car.ts', ['0.00003 * elapsedMs', '0.0005']],
    turbo: ['car.ts', ['0.5 ** (elapsedMs / 400)', '0.97']],
    fuel: ['car.ts', ['0.012 * elapsedMs', '0.2']],
    steering: ['car.ts', ['shareIn(elapsedMs, 110)', '0.1']],
    needle: ['car.ts', ['shareIn(elapsedMs, 230)', '0.05']],
    stripes: ['road.ts', ['road.scroll + speed() * elapsedMs', 'road.scroll + speed() * 16']],
    spawning: [
      'road.ts',
      ['road.sinceConeMs += elapsedMs', 'road.sinceConeMs++'],
      ['CONE_EVERY_MS = 600', 'CONE_EVERY_MS = 36'],
    ],
    cones: ['road.ts', ['cone.x -= speed() * elapsedMs', 'cone.x -= speed() * 16']],
    rounding: ['road.ts', ['-= speed() * elapsedMs', '-= Math.ceil(speed() * elapsedMs)']],
    rival: ['road.ts', ['rival.x += 1.6', 'rival.x += 0.096 * elapsedMs']],
    score: ['hud.ts', ['(speed() * elapsedMs) / 4', 'speed() * 4']],
    countdown: ['hud.ts', ['elapsedMs / 1000', '1 / 60']],
    toast: ['hud.ts', ['elapsedMs / 1200', '0.014']],
  },
};

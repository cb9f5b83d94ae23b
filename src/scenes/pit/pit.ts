import { InputError } from '../../common/input-error.ts';
import { mix, mixAll } from '../hash.ts';
import { between, createRandom } from '../random.ts';
import type { Scene, Simulation, Snapshot } from '../scene.ts';
import { type Balls, createBalls, HALF_DEPTH, HALF_WIDTH, roll } from './balls.ts';
import { Grid } from './grid.ts';
import { PADDLES, sweep } from './paddle.ts';

/** The default fills the pit, yet leaves each ball large enough to follow by eye. */
export const BODIES = { min: 10, max: 10_000, default: 600 } as const;

export interface PitSnapshot extends Snapshot {
  sceneId: 'pit';
  balls: Balls;
}

class Pit implements Simulation {
  private readonly balls: Balls;
  private readonly grid: Grid;
  private timeS = 0;
  private tunnelled = 0;

  constructor(seed: number, count: number) {
    this.balls = createBalls(count);
    this.grid = new Grid(this.balls);
    scatter(this.balls, seed);
    for (const paddle of PADDLES) sweep(paddle, this.balls, 0, 0);
  }

  input(): void {}

  update(dtS: number): void {
    if (dtS === 0) return;
    this.timeS += dtS;
    roll(this.balls, dtS);
    for (const paddle of PADDLES) this.tunnelled += sweep(paddle, this.balls, this.timeS, dtS);
    this.grid.collideAll();
  }

  snapshot(reuse?: Snapshot): PitSnapshot {
    const { x, y, vx, vy } = this.balls;
    const spare = reuse?.sceneId === 'pit' ? (reuse as PitSnapshot).balls : undefined;
    const balls = spare?.x.length === x.length ? spare : createBalls(x.length);
    balls.x.set(x);
    balls.y.set(y);
    balls.vx.set(vx);
    balls.vy.set(vy);
    return { sceneId: 'pit', timeS: this.timeS, tunnelled: this.tunnelled, balls };
  }

  hash(): number {
    const { x, y, vx, vy } = this.balls;
    return [x, y, vx, vy].reduce(mixAll, mix(0, this.timeS)) >>> 0;
  }

  dispose(): void {}
}

/** Starts the balls on a lattice, where none overlap, each heading its own way. */
function scatter({ x, y, vx, vy }: Balls, seed: number): void {
  const random = createRandom(seed);
  const columns = Math.ceil(Math.sqrt((x.length * HALF_WIDTH) / HALF_DEPTH));
  const rows = Math.ceil(x.length / columns);
  for (let i = 0; i < x.length; i++) {
    x[i] = HALF_WIDTH * ((2 * (i % columns) + 1) / columns - 1);
    y[i] = HALF_DEPTH * ((2 * Math.floor(i / columns) + 1) / rows - 1);
    vx[i] = between(random, -2, 2);
    vy[i] = between(random, -2, 2);
  }
}

export const pit: Scene = {
  id: 'pit',
  name: 'Ball pit',
  summary: 'Real collisions make real load. Add balls until an update no longer fits in a frame.',
  bodies: BODIES,
  async create({ seed, bodies = BODIES.default }): Promise<Simulation> {
    if (!Number.isInteger(bodies) || bodies < BODIES.min || bodies > BODIES.max) {
      throw new InputError(
        `The ball pit takes a whole number of bodies from ${BODIES.min} to ${BODIES.max}, not ${bodies}.`,
      );
    }
    return new Pit(seed, bodies);
  },
};

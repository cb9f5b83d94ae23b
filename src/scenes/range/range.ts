import { mix } from '../hash.ts';
import { copyEach, mixMover, place } from '../mover.ts';
import { between, createRandom, type Random } from '../random.ts';
import type { Scene, Simulation, Snapshot } from '../scene.ts';
import { CANNON, createShot, GRAVITY, moveShot, SHOT_LIFE_S, type Shot, WALL_XS } from './shot.ts';

const FIRE_PERIOD_S = 0.22;
export const SHOT_COUNT = Math.ceil(SHOT_LIFE_S / FIRE_PERIOD_S) + 1;
/** A wall catches a step of up to 0.25 m: 17.8 ms at the top speed, 20 ms at the lowest. */
const SPEED = { low: 12.5, high: 14 } as const;
const AIM_HEIGHT = { low: 1.5, high: 3.2 } as const;

export interface RangeSnapshot extends Snapshot {
  sceneId: 'range';
  shots: Shot[];
}

class Range implements Simulation {
  private readonly random: Random;
  private readonly shots = Array.from({ length: SHOT_COUNT }, createShot);
  private timeS = 0;
  private fired = 0;
  private tunnelled = 0;

  constructor(seed: number) {
    this.random = createRandom(seed);
    this.fire();
  }

  input(): void {}

  update(dtS: number): void {
    this.timeS += dtS;
    for (const shot of this.shots) {
      if (shot.fate !== 'unfired' && moveShot(shot, dtS, this.timeS)) this.tunnelled++;
    }
    while (this.fired * FIRE_PERIOD_S <= this.timeS) this.fire();
  }

  /** Shots leave on a timetable, not on a tick, so that every loop is given the same ones. */
  private fire(): void {
    const shot = this.shots[this.fired % SHOT_COUNT] as Shot;
    shot.line = this.fired % WALL_XS.length;
    shot.wallX = WALL_XS[shot.line] as number;
    shot.firedS = this.fired * FIRE_PERIOD_S;
    shot.bouncedS = shot.firedS;
    shot.fate = 'flying';
    this.fired++;

    shot.launchVx = between(this.random, SPEED.low, SPEED.high);
    const flightS = (shot.wallX - CANNON.x) / shot.launchVx;
    const rise = between(this.random, AIM_HEIGHT.low, AIM_HEIGHT.high) - CANNON.y;
    shot.launchVy = rise / flightS + (GRAVITY * flightS) / 2;

    place(shot, CANNON.x, CANNON.y);
    shot.vx = shot.launchVx;
    shot.vy = shot.launchVy;
    if (moveShot(shot, this.timeS - shot.firedS, this.timeS)) this.tunnelled++;
  }

  snapshot(reuse?: Snapshot): RangeSnapshot {
    const snapshot = reuse?.sceneId === 'range' ? (reuse as RangeSnapshot) : blankSnapshot();
    snapshot.timeS = this.timeS;
    snapshot.tunnelled = this.tunnelled;
    copyEach(snapshot.shots, this.shots);
    return snapshot;
  }

  hash(): number {
    let hash = mix(this.tunnelled, this.timeS);
    for (const shot of this.shots) hash = mixMover(hash, shot);
    return hash >>> 0;
  }

  dispose(): void {}
}

function blankSnapshot(): RangeSnapshot {
  const shots = Array.from({ length: SHOT_COUNT }, createShot);
  return { sceneId: 'range', timeS: 0, tunnelled: 0, shots };
}

export const range: Scene = {
  id: 'range',
  name: 'Shooting range',
  summary: 'Rings mark the exact path. Long steps fall short of them and pass through the walls.',
  create: async ({ seed }) => new Range(seed),
};

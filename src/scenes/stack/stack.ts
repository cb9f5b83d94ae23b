import { mix } from '../hash.ts';
import { createRandom, type Random } from '../random.ts';
import type { Scene, Simulation, Snapshot } from '../scene.ts';
import { BOXES, RELEASE_S, ROUND_S } from './layout.ts';
import { buildRound, type Engine, type Round } from './world.ts';

/** The solver divides by the step, so anything shorter is saved up for the next one. */
const SHORTEST_STEP_S = 1e-4;

interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Body {
  position: Vector;
  rotation: Vector & { w: number };
  velocity: Vector;
  /** The axis of turning, scaled by radians a second. */
  spin: Vector;
}

export interface StackSnapshot extends Snapshot {
  sceneId: 'stack';
  /** How many times the stack has been rebuilt. */
  round: number;
  /** The ball, then the boxes. */
  bodies: Body[];
}

class Stack implements Simulation {
  private readonly rapier: Engine;
  private readonly random: Random;
  private readonly state = blankSnapshot();
  private readonly underFloor = new Set<number>();
  /** Gone once disposed. */
  private round: Round | undefined;
  private savedS = 0;

  constructor(rapier: Engine, seed: number) {
    this.rapier = rapier;
    this.random = createRandom(seed);
    this.rebuild();
  }

  input(): void {}

  update(dtS: number): void {
    const { state, round } = this;
    if (!round) return;
    state.timeS += dtS;
    this.savedS += dtS;
    if (state.timeS >= (state.round + 1) * ROUND_S) {
      state.round = Math.floor(state.timeS / ROUND_S);
      this.rebuild();
    } else if (this.savedS >= SHORTEST_STEP_S) {
      const released = state.timeS - state.round * ROUND_S >= RELEASE_S;
      if (released && round.ball.gravityScale() === 0) round.ball.setGravityScale(1, true);
      round.world.timestep = this.savedS;
      round.world.step();
      this.read(round);
    }
  }

  private rebuild(): void {
    this.round?.world.free();
    this.round = buildRound(this.rapier, this.random);
    this.underFloor.clear();
    this.read(this.round);
  }

  private read(round: Round): void {
    this.savedS = 0;
    round.bodies.forEach((source, index) => {
      const body = this.state.bodies[index] as Body;
      source.translation(body.position);
      source.rotation(body.rotation);
      source.linvel(body.velocity);
      source.angvel(body.spin);
      if (body.position.y < -1 && !this.underFloor.has(index)) {
        this.underFloor.add(index);
        this.state.tunnelled++;
      }
    });
  }

  snapshot(reuse?: Snapshot): StackSnapshot {
    const snapshot = reuse?.sceneId === 'stack' ? (reuse as StackSnapshot) : blankSnapshot();
    snapshot.timeS = this.state.timeS;
    snapshot.tunnelled = this.state.tunnelled;
    snapshot.round = this.state.round;
    this.state.bodies.forEach((body, index) => {
      const copy = snapshot.bodies[index] as Body;
      Object.assign(copy.position, body.position);
      Object.assign(copy.rotation, body.rotation);
      Object.assign(copy.velocity, body.velocity);
      Object.assign(copy.spin, body.spin);
    });
    return snapshot;
  }

  hash(): number {
    let hash = mix(0, this.state.timeS);
    for (const { position, rotation, velocity, spin } of this.state.bodies) {
      hash = mixVector(mixVector(mixVector(mixVector(hash, position), rotation), velocity), spin);
    }
    return hash >>> 0;
  }

  dispose(): void {
    this.round?.world.free();
    this.round = undefined;
  }
}

function mixVector(hash: number, { x, y, z }: Vector): number {
  return mix(mix(mix(hash, x), y), z);
}

function blankSnapshot(): StackSnapshot {
  const bodies = Array.from({ length: 1 + BOXES.length }, () => ({
    position: { x: 0, y: 0, z: 0 },
    rotation: { x: 0, y: 0, z: 0, w: 1 },
    velocity: { x: 0, y: 0, z: 0 },
    spin: { x: 0, y: 0, z: 0 },
  }));
  return { sceneId: 'stack', timeS: 0, tunnelled: 0, round: 0, bodies };
}

let engine: Promise<Engine> | undefined;

async function loadEngine(): Promise<Engine> {
  const rapier = await import('@dimforge/rapier3d-deterministic-compat');
  await rapier.init();
  return rapier;
}

export const stack: Scene = {
  id: 'stack',
  name: 'Box stack',
  summary: 'Rigid bodies on Rapier. Change the steps, and the same swing scatters the boxes anew.',
  async create({ seed }): Promise<Simulation> {
    engine ??= loadEngine();
    return new Stack(await engine, seed);
  },
};

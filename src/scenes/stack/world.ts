import type * as Rapier from '@dimforge/rapier3d-deterministic-compat';
import { cosine, sine } from '../maths.ts';
import { between, type Random } from '../random.ts';
import { BALL_RADIUS, BOX_SIZE, BOXES, CHAIN_LENGTH, PIVOT } from './layout.ts';

export type Engine = typeof Rapier;

export interface Round {
  world: Rapier.World;
  ball: Rapier.RigidBody;
  /** The ball, then the boxes. */
  bodies: Rapier.RigidBody[];
}

const GRAVITY = { x: 0, y: -14, z: 0 };
/** As heavy as some 60 boxes, so that it ploughs through. */
const BALL_DENSITY = 17;
const FLOOR = { halfWidth: 200, halfThickness: 0.5 } as const;

/** A fresh world for each round: nothing that the solver cached carries over. */
export function buildRound(rapier: Engine, random: Random): Round {
  const world = new rapier.World(GRAVITY);
  const floor = rapier.ColliderDesc.cuboid(FLOOR.halfWidth, FLOOR.halfThickness, FLOOR.halfWidth);
  world.createCollider(floor.setTranslation(0, -FLOOR.halfThickness, 0).setFriction(0.9));

  const half = BOX_SIZE / 2;
  const boxes = BOXES.map(({ x, y, z }) => {
    const box = world.createRigidBody(rapier.RigidBodyDesc.dynamic().setTranslation(x, y, z));
    world.createCollider(rapier.ColliderDesc.cuboid(half, half, half).setFriction(0.35), box);
    return box;
  });
  const ball = hangBall(rapier, world, random);
  return { world, ball, bodies: [ball, ...boxes] };
}

/** The ball starts drawn back, and weightless until it is let go. */
function hangBall(rapier: Engine, world: Rapier.World, random: Random): Rapier.RigidBody {
  const turns = between(random, 0.19, 0.22);
  const chain = {
    x: CHAIN_LENGTH * sine(turns),
    y: CHAIN_LENGTH * cosine(turns),
    z: between(random, -0.5, 0.5),
  };
  const pivot = world.createRigidBody(
    rapier.RigidBodyDesc.fixed().setTranslation(PIVOT.x, PIVOT.y, PIVOT.z),
  );
  const ball = world.createRigidBody(
    rapier.RigidBodyDesc.dynamic()
      .setTranslation(PIVOT.x - chain.x, PIVOT.y - chain.y, PIVOT.z - chain.z)
      .setGravityScale(0)
      .setCanSleep(false),
  );
  world.createCollider(rapier.ColliderDesc.ball(BALL_RADIUS).setDensity(BALL_DENSITY), ball);
  world.createImpulseJoint(
    rapier.JointData.spherical({ x: 0, y: 0, z: 0 }, chain),
    pivot,
    ball,
    true,
  );
  return ball;
}

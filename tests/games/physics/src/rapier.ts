import RAPIER from '@dimforge/rapier3d-deterministic-compat';

await RAPIER.init();
const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
const ball = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setLinvel(4, 0, 0));
world.createCollider(RAPIER.ColliderDesc.ball(0.5).setMass(1), ball);

export function update(dt: number, isPushing: boolean): number {
  if (isPushing) ball.applyImpulse({ x: 2 * dt, y: 0, z: 0 }, true);
  world.timestep = dt;
  world.step();
  return 10 * ball.translation().x;
}

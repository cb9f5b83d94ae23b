import { Body, Sphere, Vec3, World } from 'cannon-es';

const PUSH = new Vec3(2, 0, 0);
const world = new World();
const ball = new Body({ mass: 1, shape: new Sphere(1), velocity: new Vec3(4, 0, 0) });
world.addBody(ball);

let isPushed = false;
world.addEventListener('preStep', () => {
  if (isPushed) ball.applyForce(PUSH);
});

/** Gives where the ball is, in pixels. */
export function update(dt: number, isPushing: boolean): number {
  isPushed = isPushing;
  world.step(1 / 60, dt, 10);
  return 10 * ball.interpolatedPosition.x;
}

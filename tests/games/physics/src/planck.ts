import { Circle, World } from 'planck';

const world = new World();
const ball = world.createDynamicBody({ linearVelocity: { x: 4, y: 0 } });
ball.createFixture(new Circle(0.5), { density: 1 });

export function update(dt: number, isPushing: boolean): number {
  if (isPushing) ball.applyForceToCenter({ x: 1.5, y: 0 }, true);
  world.step(dt);
  return 10 * ball.getPosition().x;
}

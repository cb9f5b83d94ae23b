import { Bodies, Body, Composite, Engine } from 'matter-js';

const PUSH = { x: 0.000004, y: 0 };
const engine = Engine.create({ gravity: { x: 0, y: 0 } });
const ball = Bodies.circle(0, 0, 8, { frictionAir: 0 });
Composite.add(engine.world, ball);
Body.setVelocity(ball, { x: 0.6, y: 0 });
let owedMs = 0;

export function update(dt: number, isPushing: boolean): number {
  for (owedMs += dt * 1000; owedMs >= 10; owedMs -= 10) {
    if (isPushing) Body.applyForce(ball, ball.position, PUSH);
    Engine.update(engine, 10);
  }
  return ball.position.x;
}

import { describe, expect, it } from 'vitest';
import { createBalls, HALF_DEPTH, HALF_WIDTH } from './balls.ts';
import { Grid } from './grid.ts';
import { pit } from './pit.ts';

async function play(bodies, ticks, dtS = 1 / 60) {
  const simulation = await pit.create({ seed: 1, bodies });
  for (let tick = 0; tick < ticks; tick++) simulation.update(dtS);
  return simulation.snapshot();
}

describe('the grid', () => {
  it('parts two touching balls wherever they are, and keeps their momentum', () => {
    for (let angle = 0; angle < 60; angle += 0.1) {
      const balls = createBalls(2);
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const [x, y] = [8 * Math.sin(angle * 7), 4 * Math.sin(angle * 11)];
      balls.x.set([x, x + dx * balls.radius * 1.9]);
      balls.y.set([y, y + dy * balls.radius * 1.9]);
      balls.vx.set([dx, 0]);
      balls.vy.set([dy, 0]);
      new Grid(balls).collideAll();
      const gap = Math.hypot(balls.x[1] - balls.x[0], balls.y[1] - balls.y[0]);
      expect(gap).toBeCloseTo(2 * balls.radius, 4);
      expect(Math.hypot(balls.vx[1], balls.vy[1])).toBeGreaterThan(0.8);
      expect(balls.vx[0] + balls.vx[1]).toBeCloseTo(dx, 4);
    }
  });
});

describe('the pit', () => {
  it.each([10, 600])('keeps %i balls moving, and none passes a paddle', async (bodies) => {
    const { balls, tunnelled } = await play(bodies, 3600);
    const speeds = [...balls.vx].map((vx, i) => Math.hypot(vx, balls.vy[i]));
    expect(speeds.reduce((sum, speed) => sum + speed) / bodies).toBeGreaterThan(0.5);
    expect(tunnelled).toBe(0);
  });

  it('counts the balls that long steps carry through a paddle', async () => {
    expect((await play(600, 100, 0.25)).tunnelled).toBeGreaterThan(0);
  });

  it('keeps 10,000 balls inside and spread out through steps of seconds', async () => {
    const { x, y, radius } = (await play(10_000, 20, 5)).balls;
    expect(Math.max(...x.map(Math.abs))).toBeLessThan(HALF_WIDTH + 5 * radius);
    expect(Math.max(...y.map(Math.abs))).toBeLessThan(HALF_DEPTH + 5 * radius);
    expect(new Set(x).size).toBeGreaterThan(9900);
  });

  it('does not reuse a snapshot with another number of balls', async () => {
    const simulation = await pit.create({ seed: 1, bodies: 20 });
    expect(simulation.snapshot(await play(30, 1))).toEqual(simulation.snapshot());
  });

  it.each([9, 10_001, 10.5, Number.NaN])('refuses %s bodies', async (bodies) => {
    await expect(pit.create({ seed: 1, bodies })).rejects.toThrow(/from 10 to 10000/);
  });
});

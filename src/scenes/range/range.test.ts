import { expect, it } from 'vitest';
import { range } from './range.ts';
import { exactX, exactY, GRAVITY, WALL_HEIGHT } from './shot.ts';

async function play(dtS, seconds) {
  const simulation = await range.create({ seed: 1 });
  for (let tick = 0; tick < Math.round(seconds / dtS); tick++) simulation.update(dtS);
  return simulation.snapshot();
}

it.each([60, 59.94, 144])('lets nothing through a wall at %s ticks a second', async (rate) => {
  const { tunnelled, shots } = await play(1 / rate, 600);
  expect(tunnelled).toBe(0);
  expect(shots.filter((shot) => shot.x > shot.wallX)).toEqual([]);
});

it('counts the shots that 30 ms steps carry through, and more at 60 ms', async () => {
  const slow = await play(0.03, 60);
  const slower = await play(0.06, 60);
  expect(slow.tunnelled).toBeGreaterThan(60);
  expect(slower.tunnelled).toBeGreaterThan(slow.tunnelled);
  const beyond = slower.shots.filter((shot) => shot.x > shot.wallX);
  expect(new Set(beyond.map((shot) => shot.fate))).toEqual(new Set(['tunnelled']));
});

it.each([1 / 240, 1 / 60, 1 / 20])('falls short of the ghost by half g t dt', async (dtS) => {
  const { shots, timeS } = await play(dtS, 0.8);
  expect(shots[0].x).toBeCloseTo(exactX(shots[0], timeS), 9);
  expect(exactY(shots[0], timeS) - shots[0].y).toBeCloseTo((GRAVITY * timeS * dtS) / 2, 9);
});

it('bounces the ghost off the wall where very short steps bounce the shot', async () => {
  const { shots, timeS } = await play(1e-5, 1.05);
  expect(shots[0].fate).toBe('stopped');
  expect(shots[0].x).toBeCloseTo(exactX(shots[0], timeS), 3);
  expect(shots[0].metY).toBeLessThan(WALL_HEIGHT);
});

it('fires the same shots whatever the steps', async () => {
  const launches = ({ shots }) => shots.map((shot) => [shot.firedS, shot.launchVx, shot.launchVy]);
  expect(launches(await play(5, 10))).toEqual(launches(await play(1 / 64, 10)));
});

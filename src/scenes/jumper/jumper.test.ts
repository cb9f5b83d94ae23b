import { describe, expect, it } from 'vitest';
import { range } from '../range/range.ts';
import { jumper, playerPosition, UNTAKEN } from './jumper.ts';
import { ENTRANCE, PLATFORMS } from './level.ts';
import { AIRBORNE } from './player.ts';

const TICK_S = 1 / 60;

async function start(seed = 1) {
  const simulation = await jumper.create({ seed });
  return {
    simulation,
    press: (action) => simulation.input({ action, down: true }),
    release: (action) => simulation.input({ action, down: false }),
    /** The snapshot after each tick. */
    play: (ticks, dtS = TICK_S) =>
      Array.from({ length: ticks }, () => {
        simulation.update(dtS);
        return simulation.snapshot();
      }),
    until(condition) {
      for (let tick = 0; tick < 3000; tick++) {
        simulation.update(TICK_S);
        if (condition(simulation.snapshot())) return simulation.snapshot();
      }
      throw new Error('It never happened.');
    },
  };
}

const peak = (snapshots) => Math.max(...snapshots.map(({ player }) => player.y));

describe('the player', () => {
  it('runs while a key is down, and then stays put', async () => {
    const game = await start();
    game.press('right');
    game.play(20);
    game.release('right');
    const stopped = playerPosition(game.play(20).at(-1));
    expect(stopped.x).toBeGreaterThan(ENTRANCE.x + 2);
    expect(playerPosition(game.play(60).at(-1))).toEqual(stopped);
  });

  it('jumps for a press and release inside one tick, but higher when the key is held', async () => {
    const game = await start();
    game.press('jump');
    game.release('jump');
    game.simulation.update(0);
    const tapped = peak(game.play(60));
    game.press('jump');
    expect(tapped).toBeGreaterThan(1);
    expect(peak(game.play(60))).toBeGreaterThan(tapped * 1.8);
  });

  it('cannot jump again in mid-air', async () => {
    const game = await start();
    game.press('jump');
    game.until(({ player }) => player.vy < 0);
    game.release('jump');
    game.press('jump');
    expect(game.play(1)[0].player.vy).toBeLessThan(0);
  });

  it('can jump just after leaving an edge', async () => {
    const game = await start();
    game.press('left');
    game.until(({ player }) => player.platformIndex === AIRBORNE);
    game.play(3);
    game.press('jump');
    expect(peak(game.play(30))).toBeGreaterThan(2);
  });

  it('jumps on landing for a press just before it', async () => {
    const game = await start();
    game.press('jump');
    game.until(({ player }) => player.vy < 0 && player.y < 0.6);
    game.release('jump');
    game.press('jump');
    expect(peak(game.play(30))).toBeGreaterThan(2);
  });

  it.each([2, 4])('rides moving platform %i', async (index) => {
    const game = await start();
    game.until(({ player }) => player.platformIndex === index);
    game.press('left');
    game.release('left');
    game.play(20);
    const ride = game.play(300);
    const offsets = ride.map(({ player, platforms }) => player.x - platforms[index].x);
    expect(Math.max(...offsets)).toBeCloseTo(Math.min(...offsets), 9);
    expect(ride.every(({ player, platforms }) => player.y === platforms[index].y)).toBe(true);
  });

  it('comes back on the last fixed platform after a fall', async () => {
    const game = await start();
    const { placings } = game.until(({ player }) => player.platformIndex === 1).player;
    game.press('right');
    const back = game.until(({ player }) => player.placings > placings);
    expect(playerPosition(back)).toEqual({ x: PLATFORMS[1].x, y: PLATFORMS[1].y });
  });
});

describe('the autopilot', () => {
  it.each([1 / 144, 1 / 60, 1 / 25])('goes round without falling in steps of %f s', async (dtS) => {
    for (const seed of [1, 2, 3]) {
      const snapshots = (await start(seed)).play(Math.round(90 / dtS), dtS);
      expect(Math.min(...snapshots.map(({ player }) => player.y))).toBeGreaterThan(-1);
      expect(snapshots.at(-1).player.placings).toBeGreaterThan(4);
    }
  });

  it('takes coins, which come back when the exit snaps player and camera to the start', async () => {
    const snapshots = (await start()).play(1500);
    const index = snapshots.findIndex(({ player }) => player.placings === 2);
    const [before, after] = snapshots.slice(index - 1);
    expect(before.coinsTakenS.filter((takenS) => takenS !== UNTAKEN).length).toBeGreaterThan(5);
    expect(new Set(after.coinsTakenS)).toEqual(new Set([UNTAKEN]));
    expect(playerPosition(after)).toEqual(ENTRANCE);
    expect(after.camera.placings).toBe(before.camera.placings + 1);
    expect(Math.abs(after.camera.x - after.player.x)).toBeLessThan(3);
  });
});

it('finds no player in another scene', async () => {
  expect(playerPosition((await range.create({ seed: 1 })).snapshot())).toBeUndefined();
});

import { expect, test } from 'vitest';
import { type Dot, type DotGame, recordDots } from '../../../tests/support/drawn.ts';
import { sum } from '../../common/statistics.ts';
import { Recorder } from '../instruments/drawn/recorder.ts';
import { PIXEL_GRAIN, sortOf } from '../instruments/drawn/sighting.ts';
import { gameSpeed } from './game-speed.ts';
import { toRun } from './subjects.ts';

/** Each mover is a kind of its own, and gives the distance that it covers in one frame. */
function speedOf(hz: number, ...movers: ((dt: number) => number)[]) {
  const runAt = (rate: number) =>
    toRun(
      rate,
      movers.flatMap((mover, index) => {
        const game: DotGame = () => {
          let x = 0;
          return (dt): Dot[] => {
            x += mover(dt);
            return [[x, 100 * index]];
          };
        };
        return recordDots(game, rate).tracks.map((track) => ({ ...track, family: `${index}` }));
      }),
    );
  return gameSpeed(runAt(60), runAt(hz));
}

const DOT = sortOf('dot', PIXEL_GRAIN, { position: 2 });
const timed = (dt: number) => 120 * dt;
const perFrame = () => 2;

test.each([8, 24, 60, 144])('at %d FPS only a per-frame game changes its speed', (fps) => {
  expect(speedOf(fps, timed)?.speed).toBeCloseTo(1, 2);
  expect(speedOf(fps, perFrame)).toEqual({ speed: expect.closeTo(fps / 60, 2) });
});

test('a clamped step slows a game by less than its frame rate', () => {
  expect(speedOf(15, (dt) => 120 * Math.min(dt, 0.05))?.speed).toBeCloseTo(0.75, 2);
});

test('one part that moves by the frame is not outvoted by the rest', () => {
  expect(speedOf(30, timed, timed, perFrame, timed)).toEqual({
    speed: expect.closeTo(0.5, 2),
    part: { name: expect.stringContaining('200)'), restSpeed: expect.closeTo(1, 2) },
  });
});

test('one thing that merely went another way is outvoted', () => {
  const struck = (dt: number) => (dt > 0.02 ? 90 : 120) * dt;
  expect(speedOf(30, timed, struck, timed)).toEqual({ speed: expect.closeTo(1, 2) });
});

test('the error of longer steps is not taken for slow motion', () => {
  const sliding = () => {
    const speeds = new Map<number, number>();
    return (dt: number) => {
      speeds.set(dt, (speeds.get(dt) ?? 900) * 0.2 ** dt);
      return (speeds.get(dt) ?? 0) * dt;
    };
  };
  expect(speedOf(15, sliding(), timed, sliding())?.speed).toBeCloseTo(1, 2);
});

function crowdSpeed(stepOf: (index: number, dt: number) => number) {
  const crowd: DotGame = () => {
    const dots = Array.from({ length: 9 }, (_, index): Dot => [0, 100 * index]);
    return (dt) => {
      for (const [index, dot] of dots.entries()) dot[0] += stepOf(index, dt);
      return dots;
    };
  };
  const runAt = (hz: number) => toRun(hz, recordDots(crowd, hz).tracks);
  return gameSpeed(runAt(60), runAt(20))?.speed;
}

test('one member of a crowd that moves by the frame is found', () => {
  expect(crowdSpeed((index, dt) => (index === 4 ? 2 : 120 * dt))).toBeCloseTo(1 / 3, 2);
});

test('a crowd that chance has scattered gives no speed, and not a wrong one', () => {
  expect(crowdSpeed((index, dt) => (dt > 0.02 ? 30 + 12 * index : 120) * dt)).toBeUndefined();
});

/** One dot, drawn after each of these frame times. */
function runThrough(frameTimesMs: number[], stepOf: (dt: number, frame: number) => number) {
  const clock = { nowMs: 0 };
  const recorder = new Recorder(clock);
  let x = 0;
  for (const [frame, timeMs] of frameTimesMs.entries()) {
    clock.nowMs += timeMs;
    x += stepOf(timeMs / 1000, frame);
    const { values } = recorder.surfaceOf(clock).layer(DOT).add('', 0, 0);
    [values[0], values[1]] = [x, 0];
    recorder.endPictures();
  }
  return toRun(60, recorder.report().tracks);
}

const framesOf = (count: number, timeOf = (_frame: number) => 1000 / 60) =>
  Array.from({ length: count }, (_, frame) => timeOf(frame));
function spansOf(frameTimesMs: number[]) {
  return frameTimesMs.map((timeMs, at) => ({ startMs: sum(frameTimesMs.slice(0, at)), timeMs }));
}
const speedThrough = (frameTimesMs: number[], mover: (dt: number) => number) =>
  gameSpeed(
    runThrough(framesOf(360), mover),
    runThrough(frameTimesMs, mover),
    spansOf(frameTimesMs),
  )?.speed;

test.each([200, 350, 600, 1200])(
  'frames of %d ms after a smooth start give the true speed',
  (ms) => {
    const slow = framesOf(Math.floor(5500 / ms), (frame) => ms * (1 + 0.1 * Math.sin(frame)));
    const speedOf = (mover: (dt: number) => number) => {
      const run = { ...runThrough([...framesOf(30), ...slow], mover), hz: 1000 / ms, fromMs: 500 };
      const spans = spansOf([500, ...slow]).slice(1);
      return gameSpeed(runThrough(framesOf(360), mover), run, spans)?.speed;
    };
    expect(speedOf(timed)).toBeCloseTo(1, 1);
    expect(speedOf((dt) => timed(Math.min(dt, 0.1))) / (100 / ms)).toBeCloseTo(1, 0.6);
    if (ms < 1000) expect(speedOf(perFrame) / (1000 / 60 / ms)).toBeCloseTo(1, 0.6);
  },
);

test('long frames count for a game that draws just before each, in a message', () => {
  const slow = framesOf(10, () => 550);
  const run = { ...runThrough([...framesOf(30), ...slow], timed), hz: 1000 / 550, fromMs: 500 };
  const spans = spansOf([510, ...slow]).slice(1);
  expect(gameSpeed(runThrough(framesOf(360), timed), run, spans)?.speed).toBeCloseTo(1, 2);
});

test.each([200, 1000])('a stall of %d ms does not slow a timed game', (stallMs) => {
  const frames = framesOf(300, (frame) => 1000 / 60 + (frame === 100 ? stallMs : 0));
  expect(speedThrough(frames, timed)).toBeCloseTo(1, 1);
});

test('a per-frame game loses the time of a stall, and of a slow spell', () => {
  const stalled = framesOf(300, (frame) => 1000 / 60 + (frame === 100 ? 400 : 0));
  expect(speedThrough(stalled, perFrame)).toBeCloseTo(5000 / 5400, 2);
  const slowed = framesOf(270, (frame) => (frame < 180 ? 1000 / 60 : 1000 / 30));
  expect(speedThrough(slowed, perFrame)).toBeCloseTo(0.75, 2);
});

test('a pause that no stall explains does not count, though a cap spaces the frames unevenly', () => {
  const capped = framesOf(270, (frame) => (frame % 3 === 2 ? 1000 / 30 : 1000 / 60));
  const lostAWhile = (dt: number, frame: number) => (Math.abs(frame - 100) > 8 ? timed(dt) : 0);
  const speed = gameSpeed(
    runThrough(framesOf(360), timed),
    runThrough(capped, lostAWhile),
    spansOf(capped),
  );
  expect(speed?.speed).toBeCloseTo(1, 2);
});

test('a game in which nothing moves has no speed', () => {
  expect(speedOf(30, () => 0)).toBeUndefined();
});

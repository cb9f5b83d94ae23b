import { expect, test } from 'vitest';
import { judgeDots, recordDots } from '../../../../tests/support/drawn.ts';

/** Dots that circle by time, but for those in `wrong`, which do so by the frame. */
const crowd =
  (size, wrong = []) =>
  (random) => {
    const dots = Array.from({ length: size }, () => [
      1280 * random(),
      720 * random(),
      6 * random(),
    ]);
    return (dt) =>
      dots.map((dot, index) => {
        dot[2] += wrong.includes(index) ? 1 / 60 : dt;
        return [dot[0] + 60 * Math.cos(dot[2]), dot[1] + 60 * Math.sin(dot[2])];
      });
  };

test('finds the one wrong dot among 600 alike, though it is not in the sample', () => {
  const { findings, kept } = judgeDots(crowd(600, [543]), { seconds: 1 });
  expect(findings).toMatchObject([{ cause: 'per-frame', count: 1 }]);
  expect(kept).toBe(599);
});

test('samples the same members at every rate, and says so', () => {
  const [slow, fast] = [30, 240].map((hz) => recordDots(crowd(300), hz, { seconds: 2 }));
  const sampleOf = ({ tracks }) => tracks.flatMap((one, at) => (one.lastSeenMs > 1900 ? at : []));
  expect(sampleOf(slow)).toHaveLength(64);
  expect(sampleOf(fast)).toEqual(sampleOf(slow));
  expect(slow).toMatchObject({
    limits: [],
    sampled: [expect.stringMatching(/Of 300 .* 64 were followed throughout, 236 for their first/)],
  });
});

test('follows a player throughout when it differs in look from a crowd too large to follow', () => {
  const game = () => {
    let timeS = 0;
    return (dt) => {
      timeS += dt;
      const tiles = Array.from({ length: 6000 }, (_, at) => [9 * (at % 80) - 9 * timeS, at / 9]);
      return [...tiles, [100 * timeS, -50, 1, 16]];
    };
  };
  const { tracks, sampled } = recordDots(game, 30, { seconds: 1.5 });
  expect(tracks.find(({ start }) => start[1] === -50).lastSeenMs).toBe(1500);
  expect(sampled).toEqual([expect.stringContaining('and 936 not at all')]);
});

test('finds a player that is drawn after 4,000 still tiles of its own look', () => {
  const game = () => {
    const tiles = Array.from({ length: 4000 }, (_, at) => [8 * (at % 80), 200 + at / 10]);
    let x = 0;
    return () => [...tiles, [x++, 100]];
  };
  expect(judgeDots(game, { seconds: 1 }).findings).toMatchObject([{ name: 'dot from (0, 100)' }]);
});

test('keeps things apart while others around them come and go', () => {
  const stream = () => {
    let timeS = 0;
    return (dt) => {
      timeS += dt;
      const ages = Array.from({ length: 40 }, (_, index) => [timeS - index / 10, index]);
      const alive = ages.filter(([ageS, index]) => ageS > 0 && ageS < 1 + (index % 3) / 2);
      return alive.map(([ageS, index]) => [100 * ageS, 20 * index]);
    };
  };
  const { tracks } = recordDots(stream, 60);
  expect(tracks.map(({ start }) => start[1] / 20)).toEqual([...Array(40).keys()]);
});

test('says so when one picture holds more than can be followed', () => {
  const flood = () => () => Array.from({ length: 100_001 }, (_, index) => [index, 0]);
  expect(recordDots(flood, 30, { seconds: 0.03 }).limits).toEqual([
    expect.stringContaining('the rest were not followed'),
  ]);
});

test('a row of tiles that sets off with a jolt of one tile does not hop on along itself', () => {
  const row = () => {
    let timeS = 0;
    return (dt) => {
      timeS += dt;
      const left = timeS > 1 ? 20.3 + 30 * (timeS - 1) : 0;
      return Array.from({ length: 30 }, (_, index) => [left + 20 * index, 0]);
    };
  };
  expect(judgeDots(row, { seconds: 3 })).toMatchObject({ findings: [], followed: 30, kept: 30 });
});

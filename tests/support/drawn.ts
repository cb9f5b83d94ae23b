// A game here is a function that sets up, and returns a frame: `(dt) => what is drawn in it`. It
// passes through the recorder that runs in the page, so no browser is needed.
import { judge } from '../../src/check/audits/drawn/judge.ts';
import { Recorder } from '../../src/measure/instruments/drawn/recorder.ts';
import { PIXEL_GRAIN, sortOf } from '../../src/measure/instruments/drawn/sighting.ts';
import type { Track } from '../../src/measure/instruments/drawn/track.ts';
import { OTHER_RATES_HZ } from '../../src/measure/rates.ts';
import { toRun } from '../../src/measure/speed/subjects.ts';
import { createRandom } from '../../src/scenes/random.ts';

/** The width is that of its look, and does not change with its place. */
export type Dot = [x: number, y: number, opacity?: number, width?: number];
export type DotGame = (random: () => number) => (dt: number) => Dot[];

const DOT = sortOf('dot', PIXEL_GRAIN, { position: 2, opacity: 1 });

export function recordDots(
  game: DotGame,
  hz: number,
  { seconds = 6, leadInHz = hz, leadInMs = 0 } = {},
) {
  const clock = { nowMs: 0 };
  const recorder = new Recorder(clock);
  const surface = recorder.surfaceOf(clock);
  const frame = game(createRandom(1));
  while (clock.nowMs < 1000 * seconds - 1e-6) {
    const dt = 1 / (clock.nowMs < leadInMs ? leadInHz : hz);
    clock.nowMs += 1000 * dt;
    for (const [x, y, opacity = 1, width = 0] of frame(dt)) {
      const { values } = surface.layer(DOT).add('', width, 0);
      values[0] = x;
      values[1] = y;
      values[2] = opacity;
    }
    recorder.endPictures();
  }
  return recorder.report();
}

/** Judges a game that repeats itself, from what `record` gives at each rate. */
export function judgeRuns(record: (hz: number) => { tracks: Track[] }) {
  const runAt = (hz: number) => toRun(hz, record(hz).tracks);
  const [base, rates] = [runAt(60), OTHER_RATES_HZ.map(runAt)];
  return judge({
    base,
    control: base,
    hitches: undefined,
    rates,
    foreignClocks: [],
    siteOf: () => '',
    keepsPath: () => false,
  });
}

export function judgeDots(game: DotGame, options: { seconds?: number } = {}) {
  return judgeRuns((hz) => recordDots(game, hz, options));
}

import { formatList } from '../../../common/list.ts';
import { median } from '../../../common/statistics.ts';
import { ownSourcesOf } from '../../../measure/drawn-run.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Tally } from '../../../measure/instruments/state/tally.ts';
import { grainIn } from '../../../measure/paths/parting.ts';
import { isTrack, moves, placeAt, type Trace, tracesOf } from '../../../measure/paths/traces.ts';
import { FASTEST_HZ, RATES_HZ } from '../../../measure/rates.ts';
import type { Risk } from '../../result.ts';
import { followsMouse, keyOf } from '../lines/readings.ts';
import { formatLength, isInPixels, thingOf } from '../same-game/describe.ts';
import { ownSourceOf, placeOf } from './place.ts';

/** A slower tick is that of a game on a grid, whose steps are meant to be seen. */
const LONGEST_TICK_MS = 51;
const FRAME_MS = 1000 / FASTEST_HZ;
/** In grains. Drawing on whole pixels makes steps that are smaller than this. */
const LEAST_SIZE = 0.7;
const FEWEST_TICKS = 15;
const SAME_TICK = 0.1;
/** A path is read frame by frame for this long, and only for this many things. */
const READ_MS = 8000;
const MOST_READ = 200;

const BLEND =
  'Keep the last two states, and draw each thing between them by the share of a step that is left over. createLoop gives render that share as alpha.';
const ARCADE_STEP =
  "Phaser's physics takes fixed steps and does not blend. For Arcade Physics, set fixedStep: false in the game's arcade settings.";
const PRICE =
  'lockFrames cannot blend. To be rid of the judder, move the game to createLoop and draw between its ticks.';

/** A thing that moves by a jerk at every tick. */
interface Jerks {
  trace: Trace;
  tickMs: number;
  size: number;
  /** Between ticks it slides back, as it does against a smooth camera. That shows at any fast rate. */
  slides: boolean;
}

/** `fastest` is the run at 240 Hz, and `other` one at a rate that is no multiple of a usual tick. */
export function judderRisks(
  evidence: Evidence,
  { fastest, other }: Record<'fastest' | 'other', Recording>,
  isLocked: boolean,
): Risk[] {
  const ticking = fixedSteps(fastest, other);
  if (ticking.length === 0) return [];
  const stepsOf = ({ tickMs }: Jerks): Tally[] =>
    ticking.filter(({ gapMs }) => Math.abs(gapMs / tickMs - 1) < SAME_TICK);
  const traces = tracesOf(evidence, fastest);
  const grainsOf = ({ size, trace }: Jerks): number => size / grainIn(traces, trace);
  const [worst] = [...traces.byKind.values()]
    .flat()
    .filter((trace) => moves(trace) && !trace.isSprayed)
    .sort((a, b) => b.toMs - b.fromMs - (a.toMs - a.fromMs))
    .slice(0, MOST_READ)
    .flatMap((trace) => staircaseOf(trace) ?? sawtoothOf(trace) ?? [])
    .filter((jerks) => grainsOf(jerks) >= LEAST_SIZE && stepsOf(jerks).length > 0)
    .sort(
      (a, b) =>
        Number(isInPixels(b.trace)) - Number(isInPixels(a.trace)) || grainsOf(b) - grainsOf(a),
    );
  if (!worst) return [];

  const offBy = ({ steps }: Tally): number => Math.abs(steps.mean - Math.log(worst.size));
  const steps = stepsOf(worst).sort((a, b) => offBy(a) - offBy(b));
  const tickHz = tickRateOf(median(steps.map(({ gapMs }) => gapMs)));
  const isEven = (hz: number): boolean =>
    [hz / tickHz, tickHz / hz].some((ratio) => Math.abs(ratio - Math.round(ratio)) < 0.02);
  const rates = RATES_HZ.filter((hz) => !isEven(hz) || (worst.slides && hz > tickHz * 1.02));
  const shown = formatList(rates.map(String));
  const [drawnAt] = isTrack(worst.trace.source) ? ownSourcesOf(evidence, worst.trace.source) : [];
  const sources = steps.flatMap((step) => ownSourceOf(evidence.code, step) ?? []);
  const source = sources.find(({ file }) => file === drawnAt?.file) ?? sources[0];
  const stepAt = evidence.code.sites[steps[0]?.site ?? -1]?.source;
  const remedy = !source && /\bphaser\b/i.test(stepAt?.file ?? '') ? ARCADE_STEP : BLEND;
  const size =
    formatLength(worst.trace, worst.size) + (isInPixels(worst.trace) ? '' : ' of its own units');
  return [
    {
      id: 'judder',
      summary: `The ${thingOf(evidence, worst.trace)} moves ${tickHz} times a second and is drawn with no blending, so it judders by ${size} at ${shown} Hz.${isLocked ? ' That is the price of lockFrames.' : ''}`,
      fix: isLocked ? PRICE : remedy,
      ...placeOf(source ?? drawnAt ?? stepAt),
    },
  ];
}

/** An engine that smooths its step ticks a little too often at first. A timer of 16 ms stays 63 Hz. */
function tickRateOf(gapMs: number): number {
  const [hz, round] = [1000 / gapMs, 10 * Math.round(100 / gapMs)];
  return Math.abs(hz / round - 1) < 0.04 ? round : Math.round(hz);
}

/** The steps that are taken as often at one rate as at the other, and not because input came at that pace. */
function fixedSteps(fastest: Recording, other: Recording): Tally[] {
  const gaps = new Map(
    other.state.flatMap(({ tallies }) => tallies).map((tally) => [keyOf(tally), tally.gapMs]),
  );
  return fastest.state
    .flatMap(({ tallies }) => tallies)
    .filter((tally) => !followsMouse(tally))
    .filter(({ gapMs, steps }) => gapMs < LONGEST_TICK_MS && steps.count >= FEWEST_TICKS)
    .filter((tally) => Math.abs(tally.gapMs / (gaps.get(keyOf(tally)) ?? 0) - 1) < SAME_TICK / 2);
}

/** It stands still between ticks. */
function staircaseOf(trace: Trace): Jerks | undefined {
  const motion = isTrack(trace.source) ? trace.source.motions.position : undefined;
  if (!motion || motion === 'erratic' || motion.stepMs < 1.5 * FRAME_MS) return undefined;
  const { stepMs: tickMs, movingMs, distances } = motion;
  const ticks = (movingMs.at(-1) ?? 0) / tickMs;
  const size = (distances.at(-1) ?? 0) / ticks;
  return ticks >= FEWEST_TICKS ? { trace, tickMs, size, slides: false } : undefined;
}

/** It moves in every frame, and at each tick by more, always the same way. */
function sawtoothOf(trace: Trace): Jerks | undefined {
  const frames = Math.floor(Math.min(READ_MS, trace.toMs - trace.fromMs) / FRAME_MS);
  if (trace.timesMs.length < 2 * FEWEST_TICKS) return undefined;
  const firstMs = Math.round(trace.fromMs / FRAME_MS) * FRAME_MS;
  const places = Array.from({ length: frames }, (_, at) => placeAt(trace, firstMs + at * FRAME_MS));
  for (let axis = 0; axis < trace.axes; axis++) {
    const stepAt = (frame: number): number =>
      (places[frame]?.[axis] ?? Number.NaN) - (places[frame - 1]?.[axis] ?? Number.NaN);
    const jerks: { frame: number; size: number }[] = [];
    for (let frame = 2; frame < frames - 1; frame++) {
      const [rise, fall] = [stepAt(frame) - stepAt(frame - 1), stepAt(frame) - stepAt(frame + 1)];
      const size = Math.min(Math.abs(rise), Math.abs(fall));
      if (rise * fall <= 0 || size < LEAST_SIZE * trace.grain) continue;
      jerks.push({ frame: frame++, size: Math.sign(rise) * size });
    }
    const waits = jerks.slice(1).map(({ frame }, index) => frame - (jerks[index]?.frame ?? 0));
    const wait = median(waits);
    // A shake has jerks too, but either way and at any time.
    const regular = jerks
      .slice(1)
      .filter(
        ({ size }, index) =>
          Math.abs((waits[index] ?? 0) - wait) <= 1 && size * (jerks[index]?.size ?? 0) > 0,
      );
    if (regular.length < Math.max(FEWEST_TICKS, 0.8 * waits.length)) continue;
    const size = median(regular.map((jerk) => Math.abs(jerk.size)));
    return { trace, tickMs: wait * FRAME_MS, size, slides: true };
  }
  return undefined;
}

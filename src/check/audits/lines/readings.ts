import { placeKey } from '../../../measure/code/code.ts';
import type { Shape } from '../../../measure/code/shape.ts';
import type { Recording } from '../../../measure/evidence.ts';
import type { Law } from '../../../measure/instruments/state/change.ts';
import type { Sizes, Tally } from '../../../measure/instruments/state/tally.ts';
import { BASE_HZ, RATES_HZ } from '../../../measure/rates.ts';
import type { RateSpeed } from '../../result.ts';
import { toThousandths } from '../drawn/findings.ts';

/** Fewer turns than this say nothing of a step's rate. */
const FEWEST_TURNS = 4;
/** A spread of logarithms below this is a constant. */
export const CONSTANT = 0.02;
/** Past this spread, a mean of logarithms tells mostly of the tiny steps of a slide that dies away. */
const LONG_TAIL = 1.5;
/** What is done once a frame is four times as fast at 240 Hz as at 60. This much is near enough. */
export const PER_FRAME_SPEED = 2.5;

/** One step under one chain of callers, in every run. */
export interface StepReading {
  key: string;
  shape: Shape;
  law: Law;
  /** In the fastest run that it was seen in: a game that runs too fast may be over early. */
  fastest: Tally;
  fastestHz: number;
  atRate: Map<number, Tally>;
  uneven: Tally | undefined;
}

export function keyOf({ site, callers }: Pick<Tally, 'site' | 'callers'>): string {
  return [site, ...callers.map(placeKey)].join(' ');
}

/** Whether it is taken only straight after the mouse has moved, which may be just a few times. */
export function followsMouse({ afterMouse = 0, steps }: Tally): boolean {
  return afterMouse > 0.9 && steps.count > 1;
}

/** Of several windows or workers that run one script, the one that ran it most stands for all. */
export function talliesOf(recording: Recording | undefined): Map<string, Tally> {
  const tallies = (recording?.state ?? [])
    .flatMap((state) => state.tallies)
    .filter((tally) => tally.steps.count >= FEWEST_TURNS || followsMouse(tally))
    .sort((a, b) => a.steps.count - b.steps.count);
  return new Map(tallies.map((tally) => [keyOf(tally), tally]));
}

export function readingsOf(
  atRates: Map<number, Recording | undefined>,
  uneven: Recording | undefined,
  shapeOf: (site: number) => Shape | undefined,
): StepReading[] {
  const readings = new Map<string, StepReading>();
  const unevenTallies = talliesOf(uneven);
  for (const hz of RATES_HZ.toReversed()) {
    for (const [key, tally] of talliesOf(atRates.get(hz))) {
      const shape = shapeOf(tally.site);
      if (!shape) continue;
      const reading = readings.get(key) ?? {
        key,
        shape,
        law: lawOf(tally, shape),
        fastest: tally,
        fastestHz: hz,
        atRate: new Map(),
        uneven: unevenTallies.get(key),
      };
      readings.set(key, reading);
      reading.atRate.set(hz, tally);
    }
  }
  return [...readings.values()];
}

/** Whichever of the step and the share holds steadier is what the line was written to keep. */
function lawOf({ steps, shares, counting }: Tally, { form }: Shape): Law {
  if (form === 'call') return 'linear';
  if (counting > 0.9) return 'counter';
  if (shares.count < steps.count / 2) return 'linear';
  if (form === 'product') return 'exponential';
  const isSteadier =
    form === 'easing'
      ? shares.spread <= steps.spread + CONSTANT / 2
      : shares.spread < CONSTANT && steps.spread > 4 * shares.spread + CONSTANT;
  return isSteadier ? 'exponential' : 'linear';
}

export function sizesOf(tally: Tally, law: Law): Sizes {
  return law === 'exponential' ? tally.shares : tally.steps;
}

/** How much more one tally's step does in a second than another's. NaN if either is missing. */
export function speedOver(tally: Tally | undefined, base: Tally | undefined, law: Law): number {
  if (!tally || !base) return Number.NaN;
  const [ours, usual] = [sizesOf(tally, law), sizesOf(base, law)];
  const ratio =
    Math.max(ours.spread, usual.spread) > LONG_TAIL && ours.plainMean && usual.plainMean
      ? ours.plainMean / usual.plainMean
      : Math.exp(ours.mean - usual.mean);
  return (ratio * base.gapMs) / tally.gapMs;
}

export function speedAt({ atRate, law }: StepReading, hz: number): number {
  return speedOver(atRate.get(hz), atRate.get(BASE_HZ), law);
}

/**
 * How a step's speed grows with the rate: 1 in proportion, 0 not at all. At 60 Hz an accumulator's
 * steps cancel out exactly, so a step that is not seen there is compared with the next rate up.
 */
export function gainOf({ atRate, fastest, fastestHz, law }: StepReading): number {
  const hz = RATES_HZ.find((rate) => rate >= BASE_HZ && rate < fastestHz && atRate.has(rate)) ?? 0;
  return Math.log(speedOver(fastest, atRate.get(hz), law)) / Math.log(fastestHz / hz);
}

export function speedsOf(reading: StepReading): RateSpeed[] {
  return relativeSpeeds((hz) => speedAt(reading, hz));
}

/** How often the step is taken, which is all that a line that goes by frames adds to what it is fed. */
export function frequenciesOf({ atRate, fastest, fastestHz }: StepReading): RateSpeed[] {
  const framesPerStep = (fastest.gapMs * fastestHz) / 1000;
  return relativeSpeeds((hz) => 1000 / (atRate.get(hz)?.gapMs ?? (1000 * framesPerStep) / hz));
}

export function relativeSpeeds(speedOf: (hz: number) => number | undefined): RateSpeed[] {
  const relative = (hz: number): number => (speedOf(hz) ?? 0) / (speedOf(BASE_HZ) ?? Number.NaN);
  return RATES_HZ.map((hz) => ({ hz, speed: toThousandths(relative(hz)) || null }));
}

import { placesIn } from '../../../game/page/stack.ts';
import { distance, minus, type Vector } from '../../maths.ts';
import type { Known } from './match.ts';
import { measureMotion, type Series } from './odometer.ts';
import type { Channel, Track } from './track.ts';

/** More than the error of drawing on whole pixels, or the tremble of a body at rest. */
export const PIXEL_GRAIN = 2.5;
/** For units that could be anything, such as metres or clip space. */
export const FINE_GRAIN = 0.002;
const FIXED_GRAINS: Partial<Record<Channel, number>> = { rotation: 0.02, animation: 0.5 };

/** One look at one thing. */
export interface Sighting {
  kind: string;
  look: string;
  /** What it is drawn with, which seldom changes: an image, or a colour without its opacity. */
  paint?: string;
  /** The calls that drew or made it, as `callStack` gives them. */
  stack?: string | undefined;
  grain: number;
  /** The value that tells it from others of its kind: mostly its position. */
  at: Vector;
  values: Partial<Record<Channel, Vector>>;
}

/** Something on screen, with all that it has done so far. */
export class Thing implements Known {
  at: Vector;
  look: string;
  paint: string | undefined;
  step: Vector | undefined;
  lastSeenMs: number;
  readonly bornMs: number;
  readonly #first: Sighting;
  readonly #series = new Map<Channel, Omit<Series, 'endMs'>>();

  constructor(first: Sighting, nowMs: number) {
    this.#first = first;
    this.at = first.at;
    this.look = first.look;
    this.bornMs = nowMs;
    this.lastSeenMs = nowMs;
  }

  note({ at, look, paint, values }: Sighting, nowMs: number): void {
    if (distance(at, this.at) > 0) this.step = minus(at, this.at);
    this.at = at;
    this.look = look;
    this.paint = paint;
    this.lastSeenMs = nowMs;
    for (const channel of Object.keys(values) as Channel[]) {
      const value = values[channel] ?? [];
      const series = this.#series.get(channel);
      if (!series) {
        this.#series.set(channel, { timesMs: [nowMs], values: [value] });
      } else if (distance(value, series.values.at(-1) ?? value) > 0) {
        series.timesMs.push(nowMs);
        series.values.push(value);
      }
    }
  }

  track(): Track {
    const { kind, look, paint = '', stack: calls = '', grain, at } = this.#first;
    const { bornMs, lastSeenMs } = this;
    const motions: Track['motions'] = {};
    for (const [channel, series] of this.#series) {
      const isAngle = channel === 'rotation' && series.values[0]?.length === 1;
      // Where a sprite's frame lies on its sheet means nothing: each change is one step.
      const values = channel === 'animation' ? series.values.map((_, n) => [n]) : series.values;
      const whole = { timesMs: series.timesMs, values, endMs: lastSeenMs };
      motions[channel] = measureMotion(whole, FIXED_GRAINS[channel] ?? grain, isAngle);
    }
    const stack = placesIn(calls);
    // The line that draws and the line that called it, since the first is often a shared helper.
    const family = stack
      .slice(0, 2)
      .map(({ line, column }) => `${line}:${column}`)
      .join();
    return { kind, look, paint, family, stack, grain, start: [...at], bornMs, lastSeenMs, motions };
  }
}

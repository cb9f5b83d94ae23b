// Where things lie on the timeline, as shares of its width.

import { clamp } from '../../../common/clamp.ts';
import type { Film, Span } from '../../../replay/film.ts';

const TICK_STEPS_MS = [500, 1000, 2000, 5000];
const MOST_TICKS = 10;
/** A steady 60 FPS then fills half a lane, and one long stall does not flatten all the rest. */
const TOP_RANGE_MS = [100 / 3, 100] as const;

export function shareOf({ fromMs, toMs }: Span, timeMs: number): number {
  return clamp((timeMs - fromMs) / (toMs - fromMs), 0, 1);
}

/** Round moments to label. None is so near the end that its label would be cut. */
export function ticksMs({ fromMs, toMs }: Span): number[] {
  const lengthMs = toMs - fromMs;
  const stepMs = TICK_STEPS_MS.find((one) => lengthMs / one <= MOST_TICKS) ?? lengthMs;
  const firstMs = stepMs * Math.ceil(fromMs / stepMs);
  const length = Math.ceil((toMs - lengthMs / (2 * MOST_TICKS) - firstMs) / stepMs);
  return Array.from({ length }, (_, index) => firstMs + index * stepMs);
}

/** Moves places, which are in order, no further than keeps them `gap` apart and off both ends. */
export function spread(shares: number[], gap: number): number[] {
  const places: number[] = [];
  for (const [index, share] of shares.entries()) {
    const latest = 1 - gap * (shares.length - index - 0.5);
    places.push(Math.min(latest, Math.max(share, (places.at(-1) ?? -gap / 2) + gap)));
  }
  return places;
}

/** The frame time that fills a lane. All lanes share it, so that they can be compared. */
export function longestFrameMs(films: Film[]): number {
  const timesMs = films.flatMap((film) => framesOf(film).map(({ fromMs, toMs }) => toMs - fromMs));
  return clamp(
    timesMs.reduce((most, timeMs) => Math.max(most, timeMs), 0),
    ...TOP_RANGE_MS,
  );
}

/** An SVG path in a unit square: each frame as wide as it lasted, and as high. */
export function frameOutline(film: Film, topMs: number): string {
  const frames = framesOf(film);
  const steps = frames.map(({ fromMs, toMs }) => {
    const top = 1 - Math.min(1, (toMs - fromMs) / topMs);
    return `V${top.toFixed(3)}H${shareOf(film, toMs).toFixed(4)}`;
  });
  return `M${shareOf(film, frames[0]?.fromMs ?? 0)} 1${steps.join('')}V1Z`;
}

function framesOf({ framesMs, fromMs }: Film): Span[] {
  return framesMs
    .slice(1)
    .map((toMs, index) => ({ fromMs: framesMs[index] ?? toMs, toMs }))
    .filter(({ toMs }) => toMs > fromMs);
}

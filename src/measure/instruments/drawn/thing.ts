import type { Census } from './census.ts';
import { countChanges, measureMotion, toFigures, toTenths } from './odometer.ts';
import { MOST_AXES, toPath } from './path.ts';
import type { Series } from './series.ts';
import type { AspectRange, Look, Sighting, Sort } from './sighting.ts';
import type { Aspect, Track } from './track.ts';

const FIXED_GRAINS: Partial<Record<Aspect, number>> = {
  rotation: 0.02,
  animation: 0.5,
  opacity: 0.01,
};
/** Only a clear-cut difference in these counts, and a short log shows that. */
const COARSE: Aspect[] = ['size', 'opacity'];
/** A script may place a thing, and start or stop its animation, without being what moves it. */
const SCRIPTED_SHARE = 0.1;

/** Something on screen, with all that it has done so far. */
export class Thing implements Look {
  readonly sort: Sort;
  readonly bornMs: number;
  readonly first: Look;
  /** Where things of its first look are drawn from, if that is known. */
  readonly site: string;
  /** As it was last seen. */
  readonly values: number[];
  /** Its last change of place, and the length of that: 0 if it never moved. */
  readonly step: number[];
  stride = 0;
  paint: string;
  width: number;
  height: number;
  lastSeenMs: number;
  stack: string | undefined;
  /** The canvas's context or the element that its place is within. */
  container: object | undefined;
  /** It has begun to change, so the call that draws it is worth knowing. */
  wantsStack = false;
  readonly #label: string;
  readonly #census: Census;
  readonly #start: number[];
  #series: (Series | undefined)[] | undefined;
  /** Changes after this are not kept. */
  #untilMs = Infinity;
  #changes = 0;
  #declaredChanges = 0;

  constructor(sort: Sort, first: Sighting, site: string, nowMs: number, census: Census) {
    const { paint, width, height, values, stack } = first;
    this.sort = sort;
    this.bornMs = nowMs;
    this.first = { paint, width, height };
    this.site = site;
    this.values = values.slice();
    this.step = values.slice(0, sort.axes).fill(0);
    this.paint = paint;
    this.width = width;
    this.height = height;
    this.lastSeenMs = nowMs;
    this.stack = stack;
    this.#label = first.label;
    this.#census = census;
    this.#start = values.slice();
    census.addNew(this);
  }

  within(container: object | undefined): this {
    this.container = container;
    return this;
  }

  note(sighting: Sighting, nowMs: number): void {
    this.paint = sighting.paint;
    this.width = sighting.width;
    this.height = sighting.height;
    this.lastSeenMs = nowMs;
    if (sighting.stack !== undefined) {
      this.stack = sighting.stack;
      this.wantsStack = false;
    }
    const { values } = sighting;
    if (!differ(this.values, values, 0, values.length)) return;
    if (nowMs <= this.#untilMs) this.#keep(sighting, nowMs);
    this.#moveTo(values);
  }

  /** All of its track but where it comes from in the code. */
  measure(): Omit<Track, 'stack' | 'family'> {
    const { kind, grain, axes, describe } = this.sort;
    const endMs = Math.min(this.lastSeenMs, this.#untilMs);
    const scripted = this.#changes - this.#declaredChanges;
    const isSampled = this.#untilMs < Infinity;
    const places = isSampled || axes > MOST_AXES ? undefined : this.#series?.[0];
    return {
      kind,
      look: describe(this.first),
      paint: this.first.paint,
      ...(this.#label && { label: this.#label }),
      grain,
      start: this.#start.slice(0, axes).map(toFigures),
      bornMs: toTenths(this.bornMs),
      lastSeenMs: toTenths(endMs),
      ...(isSampled && { isSampled }),
      ...(places && strays(places, grain) && { path: toPath(places, grain) }),
      isDeclared:
        this.#declaredChanges > 0 && scripted <= Math.max(2, SCRIPTED_SHARE * this.#changes),
      motions: this.#motions(endMs),
    };
  }

  #keep({ values, isDeclared }: Sighting, nowMs: number): void {
    const { parts } = this.sort;
    if (!this.#series) {
      this.#series = parts.map(() => undefined);
      this.#untilMs = nowMs + this.#census.addMoving(this, nowMs);
      if (this.#untilMs === nowMs) return;
      this.wantsStack = true;
    }
    this.#changes++;
    if (isDeclared) this.#declaredChanges++;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      if (!part || !differ(this.values, values, part.from, part.to)) continue;
      const series = this.#series[index] ?? this.#begin(part);
      this.#series[index] = series;
      series.timesMs.push(nowMs);
      for (let at = part.from; at < part.to; at++) series.values.push(values[at] ?? 0);
    }
  }

  #begin({ from, to }: AspectRange): Series {
    return { width: to - from, timesMs: [this.bornMs], values: this.#start.slice(from, to) };
  }

  #moveTo(values: number[]): void {
    const { step, values: own } = this;
    if (differ(own, values, 0, step.length)) {
      let squared = 0;
      for (let axis = 0; axis < step.length; axis++) {
        const by = (values[axis] ?? 0) - (own[axis] ?? 0);
        step[axis] = by;
        squared += by * by;
      }
      this.stride = Math.sqrt(squared);
    }
    for (let index = 0; index < own.length; index++) own[index] = values[index] ?? 0;
  }

  #motions(endMs: number): Track['motions'] {
    const motions: Track['motions'] = {};
    for (const [index, { aspect }] of this.sort.parts.entries()) {
      const series = this.#series?.[index];
      if (!series) continue;
      const grain = FIXED_GRAINS[aspect] ?? this.sort.grain;
      const detail = this.#untilMs === Infinity && !COARSE.includes(aspect) ? 'full' : 'brief';
      const isAngle = aspect === 'rotation' && series.width === 1;
      // Where a sprite's frame lies on its sheet means nothing: each change is one step.
      const path = aspect === 'animation' ? numbered(series) : series;
      const motion =
        aspect === 'changes'
          ? countChanges(series, endMs)
          : measureMotion(path, { grain, isAngle, isPicture: aspect === 'picture', endMs, detail });
      if (motion) motions[aspect] = motion;
    }
    return motions;
  }
}

/** Arithmetic alone can change a place by a hair. */
function strays({ width, values }: Series, grain: number): boolean {
  return values.some((value, index) => Math.abs(value - (values[index % width] ?? 0)) > grain / 4);
}

function differ(a: number[], b: number[], from: number, to: number): boolean {
  for (let index = from; index < to; index++) if (a[index] !== b[index]) return true;
  return false;
}

function numbered({ timesMs }: Series): Series {
  return { width: 1, timesMs, values: timesMs.map((_, index) => index) };
}

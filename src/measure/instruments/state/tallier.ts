import type { Place } from '../../../game/place.ts';
import { PULSE_SLOT_MS, USUAL_FRAME_MS } from './change.ts';
import type { Sizes, Tally } from './tally.ts';

/** A longer wait between two steps is a rest, and says nothing of their rate. */
const REST_MS = 120;
const MOST_SLOTS = 100;

/** What one step did to one value in one turn. */
export interface TurnTotal {
  atMs: number;
  /** The time since the turn before it. */
  gapMs: number;
  step: number;
  /** As a rate of decay, so that two shares add up. */
  share: number;
  unrounded: number;
  value: number;
  isNudged: boolean;
  /** The mouse has moved since the last frame. */
  isAfterMouse: boolean;
  /** Each of its writes went from one whole number to the next. */
  isCount: boolean;
}

/** Adds up a series of sizes without keeping them. */
class SizeSum {
  #count = 0;
  #total = 0;
  #squares = 0;
  #plainTotal = 0;
  #answer = 0;
  #stimulus = 0;

  /** `swing` is the logarithm of this turn's gap over the last one's. */
  add(size: number, lastSize: number, swing: number): void {
    const log = Math.log(Math.abs(size));
    if (!Number.isFinite(log)) return;
    this.#count++;
    this.#total += log;
    this.#squares += log * log;
    this.#plainTotal += Math.abs(size);
    const change = log - Math.log(Math.abs(lastSize));
    if (!Number.isFinite(change + swing)) return;
    this.#answer += change * swing;
    this.#stimulus += swing * swing;
  }

  read(): Sizes {
    const count = this.#count;
    const mean = this.#total / count || 0;
    const spread = Math.sqrt(Math.max(0, this.#squares / count - mean * mean)) || 0;
    return {
      count,
      mean,
      spread,
      plainMean: this.#plainTotal / count || 0,
      response: this.#stimulus > 1 ? this.#answer / this.#stimulus : 0,
    };
  }
}

/** Adds up what one step does under one chain of callers. */
export class Tallier {
  readonly site: number;
  readonly callers: Place[];
  readonly #sizes = {
    step: new SizeSum(),
    share: new SizeSum(),
    unrounded: new SizeSum(),
    value: new SizeSum(),
  };
  readonly #slots = new Set<number>();
  #turns = 0;
  #afterMouse = 0;
  #gapsMs = 0;
  #turnings = 0;
  #fallings = 0;
  #countings = 0;
  #nudges = 0;
  #restarts = 0;
  #peak = 0;

  constructor(site: number, callers: Place[]) {
    this.site = site;
    this.callers = callers;
  }

  add(turn: TurnTotal, last: TurnTotal): void {
    if (!(turn.gapMs > 0 && turn.gapMs < REST_MS)) return;
    const swing = last.gapMs < REST_MS ? Math.log(turn.gapMs / last.gapMs) : 0;
    const sizes = this.#sizes;
    sizes.step.add(turn.step, last.step, swing);
    sizes.share.add(turn.share, last.share, swing);
    sizes.unrounded.add(turn.unrounded, last.unrounded, swing);
    sizes.value.add(turn.value, last.value, swing);
    this.#turns++;
    this.#gapsMs += turn.gapMs;
    if (turn.step * last.step < 0) this.#turnings++;
    if (turn.isNudged) this.#nudges++;
    if (turn.step < 0) this.#fallings++;
    if (turn.isCount) this.#countings++;
    if (turn.isAfterMouse) this.#afterMouse++;
    if (turn.atMs % PULSE_SLOT_MS < USUAL_FRAME_MS && this.#slots.size < MOST_SLOTS) {
      this.#slots.add(Math.floor(turn.atMs / PULSE_SLOT_MS));
    }
  }

  restart(reached: number): void {
    this.#restarts++;
    this.#peak = Math.max(this.#peak, Math.abs(reached));
  }

  read(): Tally | undefined {
    const turns = this.#turns;
    if (turns === 0) return undefined;
    return {
      site: this.site,
      callers: this.callers,
      gapMs: this.#gapsMs / turns,
      steps: this.#sizes.step.read(),
      shares: this.#sizes.share.read(),
      unrounded: this.#sizes.unrounded.read(),
      values: this.#sizes.value.read(),
      turning: this.#turnings / turns,
      falling: this.#fallings / turns,
      counting: this.#countings / turns,
      nudged: this.#nudges / turns,
      restarts: this.#restarts,
      peak: this.#peak,
      afterMouse: this.#afterMouse / turns,
      slots: [...this.#slots],
    };
  }
}

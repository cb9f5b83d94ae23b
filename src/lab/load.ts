import { between, createRandom, type Random } from '../scenes/random.ts';
import type { Machine } from './machine.ts';

/** Scales the sum of two even draws, less one, to a standard deviation of 1. */
const UNIT_DEVIATION = Math.sqrt(6);
/** What Chromium itself takes of the page's thread in each frame, on a PC with that score. */
const BROWSER = { frameMs: 0.3, score: 2000 };

/**
 * What a machine makes a game pay, drawn from a seed. A virtual PC moves its clock by these
 * amounts, and a real one can burn them.
 */
export class Load {
  readonly #machine: Machine;
  // Each has its own generator, so every loop meets the same stalls however many frames it draws.
  readonly #updates: Random;
  readonly #renders: Random;
  readonly #gc: Stalls;
  readonly #hitches: Stalls;
  /** The share of recent time spent working. */
  #heat = 0;
  #lastMs: number | undefined;

  constructor(machine: Machine, seed: number) {
    const seeds = createRandom(seed);
    const generator = (): Random => createRandom(seeds() * 2 ** 32);
    this.#machine = machine;
    this.#updates = generator();
    this.#renders = generator();
    this.#gc = new Stalls(machine.gcEveryS, machine.gcPauseMs, generator());
    this.#hitches = new Stalls(machine.hitchEveryS, machine.hitchMs, generator());
  }

  /** The cost of the next update. */
  updateMs(): number {
    return this.#costMs(this.#machine.updateMs, this.#updates);
  }

  /** The cost of the next render. */
  renderMs(): number {
    return this.#costMs(this.#machine.renderMs, this.#renders);
  }

  /** What the browser adds to a frame, to paint it and hand it on. A real one needs no burning. */
  browserMs(): number {
    const { processorScore = BROWSER.score } = this.#machine;
    return this.heatedMs((BROWSER.frameMs * BROWSER.score) / processorScore);
  }

  /** The pauses that have fallen due. Call it in every frame; `nowMs` may count from anywhere. */
  stallMs(nowMs: number): number {
    const elapsedMs = Math.max(0, nowMs - (this.#lastMs ?? nowMs));
    this.#lastMs = nowMs;
    this.#heat /= 1 + elapsedMs / (1000 * this.#machine.thermalAfterS);
    return this.#gc.after(elapsedMs) + this.#hitches.after(elapsedMs);
  }

  /** What work that takes `coldMs` on a cold chip costs now. It heats the chip. */
  heatedMs(coldMs: number): number {
    const { thermalSlowdown, thermalAfterS } = this.#machine;
    const costMs = coldMs * (1 + (thermalSlowdown - 1) * Math.min(this.#heat, 1));
    this.#heat += costMs / (1000 * thermalAfterS);
    return costMs;
  }

  #costMs(meanMs: number, random: Random): number {
    const spread = 1 + (random() + random() - 1) * UNIT_DEVIATION * this.#machine.variation;
    return this.heatedMs(meanMs * spread);
  }
}

/** Pauses whose gaps and lengths both run from half their mean to one and a half times it. */
class Stalls {
  readonly #everyMs: number;
  readonly #lengthMs: number;
  readonly #random: Random;
  #dueInMs: number;

  constructor(everyS: number, lengthMs: number, random: Random) {
    this.#everyMs = 1000 * everyS;
    this.#lengthMs = lengthMs;
    this.#random = random;
    this.#dueInMs = this.#about(this.#everyMs);
  }

  /** Of several that fell due while nothing was running, only the last is felt. */
  after(elapsedMs: number): number {
    let stallMs = 0;
    this.#dueInMs -= elapsedMs;
    while (this.#dueInMs <= 0) {
      stallMs = this.#about(this.#lengthMs);
      this.#dueInMs += this.#about(this.#everyMs);
    }
    return stallMs;
  }

  #about(mean: number): number {
    return mean * between(this.#random, 0.5, 1.5);
  }
}

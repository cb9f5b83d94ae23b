import { Load } from '../../lab/load.ts';
import type { Machine } from '../../lab/machine.ts';

/** Work to add to a scene's own. */
export interface AddedLoadSettings {
  updateMs: number;
  renderMs: number;
  /** The length of each random hitch; 0 for none. */
  hitchMs: number;
  /** A virtual PC whose costs and stalls to take on. */
  machine: Machine | null;
}

export const NO_ADDED_LOAD: AddedLoadSettings = {
  updateMs: 0,
  renderMs: 0,
  hitchMs: 0,
  machine: null,
};

/** Often enough to wait for, and rare enough to see each recovery. */
export const MEAN_HITCH_GAP_MS = 2000;

/** Keeps the thread busy, as real work would. */
export function busyWait(ms: number): void {
  const endMs = performance.now() + ms;
  while (performance.now() < endMs);
}

/** Burns real CPU time around a scene's work. A virtual PC's cost includes the scene's own. */
export class AddedLoad {
  #settings = NO_ADDED_LOAD;
  #load: Load | undefined;
  #nextHitchMs = 0;

  set(settings: AddedLoadSettings): void {
    if (settings.machine !== this.#settings.machine) {
      this.#load = settings.machine ? new Load(settings.machine, 1) : undefined;
    }
    this.#settings = settings;
  }

  finishUpdate(startMs: number): void {
    this.#topUp(startMs, this.#load?.updateMs());
    busyWait(this.#settings.updateMs);
  }

  finishRender(startMs: number): void {
    this.#topUp(startMs, this.#load?.renderMs());
    busyWait(this.#settings.renderMs);
  }

  /** The stalls that have fallen due. Call it once in each frame. */
  stallMs(nowMs: number): number {
    const machineMs = this.#load?.stallMs(nowMs) ?? 0;
    if (nowMs < this.#nextHitchMs) return machineMs;
    this.#nextHitchMs = nowMs + MEAN_HITCH_GAP_MS * (0.5 + Math.random());
    return machineMs + this.#settings.hitchMs;
  }

  #topUp(startMs: number, costMs: number | undefined): void {
    if (costMs !== undefined) busyWait(startMs + costMs - performance.now());
  }
}

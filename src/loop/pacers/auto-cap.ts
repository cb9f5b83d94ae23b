/** Frames are judged in windows of this length. */
const WINDOW_MS = 500;
/** Fewer misses than this share of a window's frames, or a single one, are only hitches. */
const MISS_SHARE = 0.1;
/** A faster rate is tried only if the work would leave this much of its period free. */
const HEADROOM = 1.15;
/** Windows with room to spare before a climb. */
const PATIENCE = 4;
/** The GPU's work cannot be seen from here, so each failed climb doubles the wait, up to this. */
const MAX_PATIENCE = 64;

/** Finds the fastest rate that the game can hold, since a steady 30 looks better than 60 with gaps. */
export class AutoCap {
  /** The shortest period to aim for. */
  periodMs = 0;
  #windowMs = 0;
  #frames = 0;
  #misses = 0;
  #shortestMissMs = Infinity;
  #longestWorkMs = 0;
  #calmWindows = 0;
  #patience = PATIENCE;
  #windowsSinceClimb = Infinity;

  /** Takes one frame: the time since the last, the time that was meant, and the work in it. */
  record(intervalMs: number, aimMs: number, workMs: number, refreshMs: number): void {
    this.#frames++;
    this.#longestWorkMs = Math.max(this.#longestWorkMs, workMs);
    if (intervalMs > aimMs + refreshMs / 2) {
      this.#misses++;
      this.#shortestMissMs = Math.min(this.#shortestMissMs, intervalMs);
    }
    this.#windowMs += intervalMs;
    if (this.#windowMs < WINDOW_MS) return;

    this.#judge(refreshMs);
    this.#windowMs = this.#frames = this.#misses = this.#longestWorkMs = 0;
    this.#shortestMissMs = Infinity;
  }

  #judge(refreshMs: number): void {
    const neededMs =
      Math.max(1, Math.ceil((this.#longestWorkMs * HEADROOM) / refreshMs)) * refreshMs;
    this.#windowsSinceClimb++;
    if (this.#misses > 1 && this.#misses >= this.#frames * MISS_SHARE) {
      const climbFailed = this.#windowsSinceClimb <= PATIENCE;
      this.#patience = climbFailed ? Math.min(2 * this.#patience, MAX_PATIENCE) : PATIENCE;
      this.#calmWindows = 0;
      this.periodMs = this.#shortestMissMs;
    } else if (neededMs > this.periodMs - refreshMs / 2) {
      this.#calmWindows = 0;
    } else if (++this.#calmWindows >= this.#patience) {
      this.#calmWindows = this.#windowsSinceClimb = 0;
      this.periodMs = neededMs;
    }
  }
}

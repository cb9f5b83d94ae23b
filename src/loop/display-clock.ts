/** The fit forgets frames older than about this many: enough to hide noise, few enough to follow drift. */
const MEMORY_FRAMES = 250;
/** A new fit is watched this long before it is trusted. It is also the span of the error averages. */
const TRIAL_MS = 500;
/** Each lock that proves false doubles the trial, up to this. */
const LONGEST_TRIAL_MS = 8000;
/** A fit younger than this is too rough to tell a late timestamp from a missed refresh. */
const YOUNG_MS = 100;
/** No timestamp of a real refresh is further off than this, or than a quarter of the period. */
const NOISE_MS = 2.5;
/** Errors that are small beside the 0.1 ms grain of a browser's clock say nothing. */
const GRAIN_VARIANCE = 0.01;
/** Times on no grid at all miss the nearest line of any grid by 0.29 of a period (RMS). */
const MAX_RMS_PERIODS = 0.25;

/**
 * Pictures reach the screen evenly while their timestamps wobble. This fits a line through the
 * timestamps with an alpha-beta filter, and so finds each one's error. Where frames are on no
 * grid (variable refresh, vsync off), it does not lock, and reports no error.
 */
export class DisplayClock {
  locked = false;
  /** The refresh period. It means something only while locked. */
  periodMs = 0;
  /** How late the last timestamp was for its refresh; 0 unless locked. */
  errorMs = 0;
  /** Refreshes between the last two callbacks; 1 unless locked. */
  refreshes = 1;
  /** Time between the last two callbacks, without their errors while locked. */
  elapsedMs = 0;

  #lastTimeMs = Number.NaN;
  /** When the last refresh happened, by the fit. */
  #phaseMs = 0;
  #samples = 0;
  #ageMs = 0;
  #trialMs = TRIAL_MS;
  #lastMissMs = 0;
  /** Mean squared error of foretelling a timestamp from the grid. */
  #gridVariance = 0;
  /** The same, of foretelling it from the timestamp before. */
  #deltaVariance = 0;
  /** Time since two callbacks last came one refresh apart. */
  #sparseMs = 0;

  /** Takes the timestamp of every frame callback, drawn or not. */
  observe(timeMs: number): void {
    const deltaMs = timeMs - this.#lastTimeMs || 0;
    this.#lastTimeMs = timeMs;
    this.elapsedMs = deltaMs;
    if (this.#samples < 2) this.#seed();
    else if (!this.#fit() || !this.#holds()) this.startOver();
    if (!this.locked) {
      this.errorMs = 0;
      this.refreshes = 1;
      this.elapsedMs = Math.max(0, deltaMs);
    }
  }

  /** Forgets the fit. */
  startOver(): void {
    if (this.locked) {
      const brief = this.#ageMs < this.#trialMs + 2 * TRIAL_MS;
      this.#trialMs = brief ? Math.min(2 * this.#trialMs, LONGEST_TRIAL_MS) : TRIAL_MS;
    }
    this.locked = false;
    this.#samples = 1;
    this.errorMs = this.#ageMs = this.#sparseMs = this.#lastMissMs = 0;
  }

  /** The game itself was too slow for the next refresh, so a miss is no sign of a slower screen. */
  excuseMiss(): void {
    this.#sparseMs = 0;
  }

  /** Two timestamps give the first guess. */
  #seed(): void {
    this.#phaseMs = this.#lastTimeMs;
    this.periodMs = this.elapsedMs;
    this.#samples = this.elapsedMs > 0 ? 2 : 1;
  }

  /** Moves the fit toward the last timestamp. False if that is nowhere near the grid. */
  #fit(): boolean {
    const { periodMs } = this;
    const gapMs = this.#lastTimeMs - this.#phaseMs;
    const slackMs = this.#ageMs < YOUNG_MS ? Math.max(periodMs / 2, NOISE_MS) : periodMs / 2;
    const refreshes = gapMs > periodMs + slackMs ? Math.round(gapMs / periodMs) : 1;
    const elapsedMs = refreshes * periodMs;
    const missMs = gapMs - elapsedMs;
    if (Math.abs(missMs) > NOISE_MS && Math.abs(missMs) > periodMs / 4) return false;

    // These gains make the filter a least-squares line through the last n timestamps.
    const n = this.#samples < MEMORY_FRAMES ? ++this.#samples : MEMORY_FRAMES;
    const share = missMs / (n * (n + 1));
    const correctionMs = (4 * n - 2) * share;
    this.#phaseMs += elapsedMs + correctionMs;
    this.periodMs += (6 * share) / refreshes;

    const weight = Math.max(1 / (n - 2), Math.min(periodMs / TRIAL_MS, 1 / 30));
    const stepMs = missMs - this.#lastMissMs;
    this.#gridVariance += (missMs * missMs - this.#gridVariance) * weight;
    this.#deltaVariance += (stepMs * stepMs - this.#deltaVariance) * weight;
    this.#lastMissMs = missMs;
    this.#ageMs += periodMs;
    this.#sparseMs = refreshes > 1 ? this.#sparseMs + Math.min(elapsedMs, YOUNG_MS) : 0;

    this.errorMs = missMs - correctionMs;
    this.refreshes = refreshes;
    this.elapsedMs = elapsedMs;
    return true;
  }

  /**
   * Judges the fit. Noise about a real grid makes the grid the better guide (half the variance);
   * on variable refresh errors pile up, and the timestamp before is the better one.
   */
  #holds(): boolean {
    if (this.#ageMs < this.#trialMs) return true;
    const variance = this.#gridVariance;
    const limitMs = MAX_RMS_PERIODS * this.periodMs;
    const holds =
      variance < (this.locked ? 3 : 1) * this.#deltaVariance + GRAIN_VARIANCE &&
      variance < limitMs * limitMs &&
      this.#sparseMs < TRIAL_MS;
    if (holds) this.locked = true;
    return holds;
  }
}

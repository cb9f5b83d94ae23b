/** The fit remembers about this many frames: enough to hide noise, few enough to follow drift. */
const MEMORY_FRAMES = 250;
/** The fit is judged on windows of at least this many frames, and this much time. */
const WINDOW_FRAMES = 30;
const WINDOW_MS = 300;
/** No timestamp of a real refresh is further off than this. */
const NOISE_MS = 2.5;
/** That of a 500 Hz screen. A finer grid would fit anything. */
const SHORTEST_PERIOD_MS = 2;
/** Errors that are small beside the 0.1 ms grain of a browser's clock say nothing. */
const GRAIN_SQUARED = 0.01;
/** The same for a clock that gives whole milliseconds, as Safari's does. */
const WHOLE_GRAIN_SQUARED = 0.2;
/** This many callbacks in a row, each on every nth refresh, mean a screen that is n times slower. */
const SLOWER_STREAK = 20;

/**
 * Pictures reach the screen evenly while their timestamps wobble. This fits a line through the
 * timestamps with an alpha-beta filter, and so finds each one's error. Where frames are on no
 * grid (variable refresh, vsync off), it does not lock, and reports no error.
 */
export class DisplayClock {
  locked = false;
  /** The refresh period. It means something only while locked. */
  periodMs = Number.NaN;
  /** The last timestamp. */
  timeMs = 0;
  /** How late the last timestamp was for its refresh. It too means something only while locked. */
  errorMs = 0;
  /** Refreshes between the last two callbacks. */
  refreshes = 1;
  /** The time between them, as measured. */
  deltaMs = 0;

  /** Callbacks in a row that skipped the same number of refreshes. */
  #streak = 1;
  #samples = 0;
  #windowFrames = 0;
  #windowEndMs = 0;
  /** The window's squared errors in foretelling a timestamp: from the grid, and from the last one. */
  #gridSquares = 0;
  #deltaSquares = 0;
  /** Frames have looked like variable refresh, so one good window is not enough. */
  #wary = false;

  /** Takes the timestamp of every frame callback, drawn or not. */
  observe(timeMs: number): void {
    this.deltaMs = timeMs - this.timeMs;
    this.timeMs = timeMs;
    if (this.errorMs + this.deltaMs > 1.5 * this.periodMs) this.#countRefreshes();
    else this.refreshes = this.#streak = 1;

    const stepMs = this.deltaMs - this.refreshes * this.periodMs;
    const missMs = this.errorMs + stepMs;
    // These gains make the filter a least-squares line through the last n timestamps.
    const n = this.#samples < MEMORY_FRAMES ? ++this.#samples : MEMORY_FRAMES;
    const share = missMs / (n * (n + 1));
    this.errorMs = missMs - (4 * n - 2) * share;
    this.periodMs += (6 * share) / this.refreshes;
    this.#gridSquares += missMs * missMs;
    this.#deltaSquares += stepMs * stepMs;

    const onGrid = Math.abs(missMs) < Math.min(NOISE_MS, this.periodMs);
    if (!onGrid || this.#streak > SLOWER_STREAK) this.#startOver();
    else if (++this.#windowFrames >= WINDOW_FRAMES && timeMs >= this.#windowEndMs) this.#judge();
  }

  /** Says that the loop itself skipped refreshes, so that they are no sign of a slower screen. */
  excuseGap(): void {
    this.#streak = 1;
  }

  #countRefreshes(): void {
    const gapMs = this.errorMs + this.deltaMs;
    // On a fast screen, a young fit cannot tell a late timestamp from a missed refresh.
    const unsure = this.#samples < WINDOW_FRAMES && gapMs < this.periodMs + NOISE_MS;
    const refreshes = unsure ? 1 : Math.round(gapMs / this.periodMs);
    // Any run of skips is suspect in a new fit, whose first guess may have been far too short.
    this.#streak = refreshes === this.refreshes || !this.locked ? this.#streak + 1 : 1;
    this.refreshes = refreshes;
  }

  #judge(): void {
    const frames = this.#windowFrames;
    // Times on no grid at all miss the nearest line of any grid by 0.29 of a period (RMS).
    const scattered = this.#gridSquares > frames * (this.periodMs / 4) ** 2;
    // Noise about a real grid leaves the grid the better guide, with half the squared error. On
    // variable refresh errors pile up, and the last timestamp is the better one.
    const whole = Math.abs(this.deltaMs - Math.round(this.deltaMs)) < 0.001;
    const grainSquared = whole ? WHOLE_GRAIN_SQUARED : GRAIN_SQUARED;
    const allowed = (this.locked ? 3 : 1) * this.#deltaSquares + frames * grainSquared;
    const wandering = this.#gridSquares > allowed;
    if (scattered || wandering) this.#startOver();
    else this.locked = !this.#wary;
    this.#wary = wandering && !scattered;
    this.#openWindow();
  }

  /** The last two timestamps give the first guess. */
  #startOver(): void {
    this.locked = false;
    this.periodMs = this.deltaMs > SHORTEST_PERIOD_MS ? this.deltaMs : Number.NaN;
    this.#samples = 2;
    this.errorMs = 0;
    this.#openWindow();
  }

  #openWindow(): void {
    this.#windowEndMs = this.timeMs + WINDOW_MS;
    this.#windowFrames = this.#gridSquares = this.#deltaSquares = 0;
  }
}

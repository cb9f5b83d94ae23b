import { signal } from '@preact/signals';
import type { Frame, Rates, Totals } from '../../loop/index.ts';
import type { Snapshot } from '../../scenes/index.ts';
import { FrameHistory } from './history.ts';
import type { Runner } from './runner.ts';

/** Quick enough to look alive, and slow enough to leave the measured frames alone. */
const REFRESH_MS = 400;

export interface LiveFigures {
  /** Absent during a run's first second. */
  rates: (Rates & { shownFps: number }) | undefined;
  frames: number;
  totals: Totals;
  targetFps: number;
  refreshHz: number | undefined;
  snapshot: Snapshot | undefined;
  history: FrameHistory;
}

export const liveFigures = signal<LiveFigures | undefined>(undefined);

/** Watches a runner, and publishes a `liveFigures` a few times a second for as long as it changes. */
export class Monitor {
  readonly history = new FrameHistory();
  #runner: Runner | undefined;
  #timer: number | undefined;
  #rates: LiveFigures['rates'];
  #lastRates: Rates | undefined;
  /** Frames, and those of them that a refresh picked up, since the rates last changed. */
  #drawn = 0;
  #shown = 0;
  #awaitingRefresh = false;

  watch(runner: Runner): void {
    this.#runner = runner;
  }

  onFrame(frame: Readonly<Frame>, afterRest: boolean): void {
    const loop = this.#runner?.loop;
    if (!loop) return;
    const { paused, pacer } = loop.settings;
    if (!paused) this.history.addFrame(frame, afterRest);
    this.#drawn++;
    if (pacer === 'display') this.#shown++;
    else this.#countAtRefresh();
    this.#timer ??= window.setTimeout(this.#publish, REFRESH_MS);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#runner = undefined;
    liveFigures.value = undefined;
  }

  /** A pacer that sleeps can draw many frames for each one that the screen shows. */
  #countAtRefresh(): void {
    if (this.#awaitingRefresh) return;
    this.#awaitingRefresh = true;
    requestAnimationFrame(() => {
      this.#awaitingRefresh = false;
      this.#shown++;
    });
  }

  readonly #publish = (): void => {
    if (!this.#runner) return;
    const { loop, snapshot } = this.#runner;
    const { rates, frame, totals, targetFps, refreshHz } = loop;
    // A loop's rates are zeros until it has run for a second.
    this.#lastRates ??= rates;
    if (rates !== this.#lastRates) {
      const shownShare = Math.min(1, this.#shown / Math.max(1, this.#drawn));
      this.#rates = { ...rates, shownFps: rates.fps * shownShare };
      this.#lastRates = rates;
      this.#drawn = this.#shown = 0;
    }
    const { history } = this;
    const counts = { frames: frame.count, totals: { ...totals } };
    liveFigures.value = { rates: this.#rates, ...counts, targetFps, refreshHz, snapshot, history };
    // When frames stop, go on until the rates have fallen to zero.
    const settled = this.#rates?.fps === 0 && this.#drawn === 0;
    this.#timer = settled ? undefined : window.setTimeout(this.#publish, REFRESH_MS);
  };
}

import { DisplayClock } from '../display-clock.ts';
import { dueSteps, START_PHASE } from '../models/due-steps.ts';
import type { SleepPlan } from '../pacers/frame-sleeper.ts';

/** Without it, whether a game's own `elapsed >= 1000 / 60` holds would be down to rounding. */
const STRETCH = 1 + 1e-9;

/** Says which steps are due on each refresh, and the real time that each one stands for. */
export class StepSchedule implements SleepPlan {
  readonly active = true;
  readonly clock = new DisplayClock();
  readonly stepMs: number;
  /** When the refresh for the next step is due. */
  dueMs = 0;
  /** The steps that are still to run on this refresh. */
  due = 0;
  /** The real time that the next step stands for. */
  nextMs = -Infinity;
  /** The last refresh, without its timestamp's error. */
  #refreshMs = -Infinity;

  constructor(rate: number) {
    this.stepMs = (1000 / rate) * STRETCH;
  }

  /** Takes a refresh, and gives the time since the last. */
  observe(timeMs: number): number {
    const { clock, stepMs } = this;
    clock.observe(timeMs);
    const refreshMs = timeMs - (clock.locked ? clock.errorMs : 0);
    const deltaMs = refreshMs - this.#refreshMs;
    this.#refreshMs = refreshMs;
    const owed = (refreshMs - this.nextMs) / stepMs + 1 + START_PHASE;
    this.due = Math.max(0, dueSteps(owed, deltaMs / stepMs));
    return deltaMs;
  }

  /** Takes out one step, and gives its time. */
  take(): number {
    const timeMs = this.nextMs;
    this.due--;
    this.nextMs += this.stepMs;
    return timeMs;
  }

  /** Gives up the steps that are due, and gives the time that they stood for. */
  drop(): number {
    const droppedMs = this.due * this.stepMs;
    this.due = 0;
    this.nextMs += droppedMs;
    return droppedMs;
  }

  /** Leaves one step due, at this refresh, and gives the time that is passed over. */
  restart(): number {
    const passedMs = this.#refreshMs - this.nextMs;
    this.due = 1;
    this.nextMs = this.#refreshMs;
    return passedMs;
  }

  plan(): void {
    const { periodMs } = this.clock;
    const leftMs = this.nextMs - START_PHASE * this.stepMs - this.#refreshMs;
    this.dueMs = this.#refreshMs + Math.ceil(leftMs / periodMs) * periodMs;
  }
}

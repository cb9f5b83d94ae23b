import type { Clock, Turn } from '../../game/page/clock.ts';
import type { Timing } from '../../game/page/timing.ts';
import type { VirtualScreen } from '../../lab/virtual/screen.ts';
import { type ThreadContext, VirtualPc } from '../../lab/virtual/virtual-pc.ts';
import type { PcPlan } from './settings.ts';
import type { Stopwatch } from './stopwatch.ts';

/** A PC meets a game with the same stalls in every run. */
const SEED = 1;
/** A refresh of the PC's that comes this soon after the display's last one is the same refresh. */
const SAME_REFRESH_MS = 1;

/** What one turn took of its thread's time. */
export interface TurnCost {
  startMs: number;
  isFrame: boolean;
  /** As it was timed on this computer, and as long as it takes on the PC. */
  costMs: number;
  workMs: number;
  stallMs: number;
}

/** A game's clock on one thread of the lab's virtual PC. A turn's cost counts as it ends. */
export class PcTiming implements Timing {
  readonly #clock: Clock;
  readonly #pcPlan: PcPlan;
  readonly #stopwatch: Stopwatch;
  readonly #screen: VirtualScreen;
  readonly #context: ThreadContext;
  #hasStarted = false;
  /** What heat added to the latest work, which is all that a turn can know before it ends. */
  #heatFactor = 1;
  #latestReadMs = 0;

  constructor(clock: Clock, pcPlan: PcPlan, stopwatch: Stopwatch, thread: 'page' | 'worker') {
    const { frameTimesMs } = pcPlan.pc;
    const pc = { ...pcPlan.pc, frameTimesMs: frameTimesMs && Float64Array.from(frameTimesMs) };
    const virtualPc = new VirtualPc(pc, SEED);
    this.#clock = clock;
    this.#pcPlan = pcPlan;
    this.#stopwatch = stopwatch;
    this.#screen = virtualPc.screen;
    this.#context = virtualPc[thread];
  }

  /** Moves the clock past the turn that has just been taken. Gives nothing before the start. */
  endTurn({ isFrame }: Turn): TurnCost | undefined {
    const { thread, load } = this.#context;
    const { turnStartMs: startMs, nowMs } = this.#clock;
    const costMs = this.#stopwatch.lap();
    if (!this.#hasStarted) {
      this.#hasStarted = nowMs >= this.#pcPlan.startMs;
      if (this.#hasStarted) this.#start(nowMs);
      return undefined;
    }
    const coldMs = costMs * this.#pcPlan.slowdown;
    // Waiting on the clock is work too, but takes as long on any PC.
    const workMs = nowMs - startMs + coldMs * this.#heatFactor;
    if (coldMs > 0) this.#heatFactor = load.heatedMs(coldMs) / coldMs;
    const stallMs = isFrame ? load.stallMs(startMs) : 0;
    thread.nowMs = startMs;
    thread.work(workMs + stallMs);
    this.#clock.workUntil(thread.nowMs, isFrame);
    return { startMs, isFrame, costMs, workMs, stallMs };
  }

  frameDueMs(freeMs: number): number {
    return this.runnableAtMs(this.#screen.dueMs(freeMs));
  }

  takeFrame(nowMs: number): number {
    return this.#context.host.readStamp(this.#screen.stampMs(nowMs));
  }

  wakeMs(nowMs: number, delayMs: number): number {
    return this.#context.host.wakeMs(nowMs, delayMs);
  }

  runnableAtMs(timeMs: number): number {
    return this.#context.thread.runnableAtMs(timeMs);
  }

  workedMs(): number {
    return this.#stopwatch.readMs() * this.#pcPlan.slowdown * this.#heatFactor;
  }

  /** A turn may cost less than it saw pass. The clock then waits, and never goes back. */
  read(timeMs: number): number {
    this.#latestReadMs = Math.max(this.#latestReadMs, timeMs);
    return this.#context.host.read(this.#latestReadMs);
  }

  /** The screen's refreshes up to now count as taken, so that no frame starts out late. */
  #start(nowMs: number): void {
    this.#screen.stampMs(nowMs + SAME_REFRESH_MS);
    this.#clock.runOn(this);
  }
}

import type { Cancel } from '../host.ts';
import { MAX_DELTA_MS, MAX_WORK_MS } from '../models/bounds.ts';
import { FrameSleeper } from '../pacers/frame-sleeper.ts';
import { CallbackQueue } from '../page/callback-queue.ts';
import { type FrameSource, LOCK, type PageLock } from '../page/frame-source.ts';
import { SplitFrame } from '../page/split-frame.ts';
import { type Capped, NOT_CHROMIUM } from '../system-host.ts';
import { override } from './override.ts';
import { PageClocks } from './page-clocks.ts';
import { StepSchedule } from './step-schedule.ts';

/** Far above the browser's handles, and a cap's. */
const FIRST_HANDLE = 1_600_000_000;
/** A refresh has room for this many more steps than the last one needed. The rest wait for the next. */
const SPARE_STEPS = 2;
/** Promises settle after each step, and between this many of its callbacks. */
const PARTS_PER_STEP = 8;

function setTimer(callback: () => void, delayMs: number): Cancel {
  const handle = setTimeout(callback, delayMs);
  return () => clearTimeout(handle);
}

/** Stands in for `requestAnimationFrame`, and runs a page's callbacks as the steps of a fixed loop. */
export class FrameStepper implements PageLock {
  readonly rate: number;
  readonly source: FrameSource;
  steps = 0;
  readonly #queue = new CallbackQueue(FIRST_HANDLE);
  readonly #schedule: StepSchedule;
  readonly #clocks: PageClocks;
  readonly #frame: SplitFrame;
  readonly #sleeper: FrameSleeper | undefined;
  readonly #undo: Cancel[];
  readonly #holders = new Set<Cancel>();
  #state: 'idle' | 'waiting' | 'running' = 'idle';
  /** The page stopped asking for frames, so it is owed none for the time since. */
  #rested = true;
  /** Time since the last step that no step will stand for. */
  #skippedMs = 0;
  #lastDue = 0;

  constructor(rate: number) {
    const now = performance.now.bind(performance);
    const source = { requestAnimationFrame, cancelAnimationFrame, performance: { now } };
    this.rate = rate;
    this.source = source;
    this.#schedule = new StepSchedule(rate);
    this.#clocks = new PageClocks(now);
    this.#frame = new SplitFrame({
      request: (callback) => source.requestAnimationFrame.call(globalThis, callback),
      cancel: (handle) => source.cancelAnimationFrame.call(globalThis, handle),
    });
    if (!NOT_CHROMIUM.test(globalThis.navigator?.userAgent)) {
      const parts = { host: { now, setTimer }, cap: this.#schedule };
      this.#sleeper = new FrameSleeper(parts, this.#askForRefresh);
    }
    this.#undo = [
      override(globalThis, 'webkitRequestAnimationFrame', { value: this.#request }),
      override(globalThis, 'webkitCancelAnimationFrame', { value: this.#cancel }),
    ];
    globalThis.requestAnimationFrame = this.#request;
    globalThis.cancelAnimationFrame = this.#cancel;
    Reflect.set(globalThis, LOCK, this);
  }

  hold(): Cancel {
    const release = (): void => {
      if (this.#holders.delete(release) && this.#holders.size === 0) this.#unlock();
    };
    this.#holders.add(release);
    return release;
  }

  readonly #request = (callback: FrameRequestCallback): number => {
    // The browser has its own words for a callback that is not a function.
    if (this.#holders.size === 0 || typeof callback !== 'function') {
      return this.source.requestAnimationFrame.call(globalThis, callback);
    }
    const handle = this.#queue.add(callback);
    if (this.#state === 'idle') this.#wait();
    else this.#frame.noteRequest(this.#parts);
    return handle;
  };

  readonly #cancel = (handle: number): void => {
    if (!this.#queue.delete(handle)) this.source.cancelAnimationFrame.call(globalThis, handle);
    // The refresh is left to come, since a page may cancel only to ask again at once.
    else if (this.#holders.size === 0) this.#giveCancelBack();
  };

  #wait(): void {
    this.#state = this.#queue.size > 0 ? 'waiting' : 'idle';
    if (this.#state === 'waiting' && !this.#sleeper?.begin()) this.#askForRefresh();
  }

  get #parts(): number {
    return (this.#lastDue + SPARE_STEPS) * Math.min(this.#queue.size || 1, PARTS_PER_STEP);
  }

  readonly #askForRefresh = (): void => this.#frame.request(this.#onRefresh, this.#parts);

  readonly #onRefresh = (timeMs: number): void => {
    this.#state = 'running';
    const work = this.#holders.size > 0 ? this.#runSteps(timeMs) : this.#queue.run(timeMs);
    this.#frame.run(work, () => {
      this.#wait();
      if (this.#holders.size === 0) this.#giveCancelBack();
    });
  };

  /** Each `yield` lets promises settle, which is where a loop on `await` asks for its next frame. */
  *#runSteps(timeMs: number): Generator<void> {
    const schedule = this.#schedule;
    const { now } = this.source.performance;
    const capMs = (this.source.requestAnimationFrame as Capped).looplab?.periodMs ?? 0;
    const deadlineMs = now() + Math.max(MAX_WORK_MS, capMs);
    const wasAway = schedule.observe(timeMs) > MAX_DELTA_MS + Math.max(schedule.stepMs, capMs);
    if (schedule.due > 1 && this.#rested) schedule.restart();
    else if (schedule.due > 1 && wasAway) this.#skippedMs += schedule.restart();
    this.#lastDue = schedule.due;

    while (schedule.due > 0 && this.#queue.size > 0 && this.#holders.size > 0) {
      const stampMs = this.#clocks.step(schedule.take(), this.#skippedMs);
      this.#skippedMs = 0;
      this.#rested = false;
      for (const _ of this.#queue.run(stampMs)) if (this.#frame.partsLeft > schedule.due) yield;
      this.steps++;
      if (schedule.due === 0 && this.#queue.size > 0) return;
      if (now() >= deadlineMs) this.#skippedMs = schedule.drop();
      if (this.#frame.partsLeft === 0) return;
      yield;
    }
    this.#rested ||= this.#queue.size === 0;
  }

  #unlock(): void {
    Reflect.deleteProperty(globalThis, LOCK);
    this.#clocks.restore();
    if (requestAnimationFrame === this.#request) {
      globalThis.requestAnimationFrame = this.source.requestAnimationFrame;
    }
    this.#giveCancelBack();
    for (const undo of this.#undo) undo();
  }

  /** Only the lock can cancel a callback that still waits in it. */
  #giveCancelBack(): void {
    if (cancelAnimationFrame === this.#cancel && this.#queue.size === 0) {
      globalThis.cancelAnimationFrame = this.source.cancelAnimationFrame;
    }
  }
}

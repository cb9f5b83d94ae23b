import { Column } from '../common/column.ts';
import { InputError } from '../common/input-error.ts';
import { MAX_FRAMES, MAX_TICKS } from './limits.ts';
import { LIMITS } from './setup.ts';
import type { Timeline } from './timeline.ts';
import type { ThreadContext, VirtualPc } from './virtual/virtual-pc.ts';

type GrowingTimeline = Timeline<Column>;

/** What a frame drew. */
export interface DrawnFrame {
  fromTick: number;
  toTick: number;
  alpha: number;
  droppedMs: number;
}

/** Stands in for a game: it pays the machine's price for each callback, and notes the times. */
export class TimelineRecorder {
  readonly #pc: VirtualPc;
  readonly #frames: GrowingTimeline['frames'] = {
    startMs: new Column(),
    updatedMs: new Column(),
    renderStartMs: new Column(),
    endMs: new Column(),
    shownMs: new Column(),
    fromTick: new Column(),
    toTick: new Column(),
    alpha: new Column(),
    droppedMs: new Column(),
  };
  readonly #ticks: GrowingTimeline['ticks'] = {
    startMs: new Column(),
    endMs: new Column(),
    stepS: new Column(),
    gameMs: new Column(),
  };
  readonly #presses: GrowingTimeline['presses'] = { atMs: new Column(), tick: new Column() };
  #gameMs = 0;
  /** When the frame under way ran its first update; NaN if it has run none. */
  #frameStartMs = Number.NaN;

  constructor(pc: VirtualPc) {
    this.#pc = pc;
  }

  get ticks(): number {
    return this.#ticks.stepS.length;
  }

  input(pressedMs: number): void {
    this.#presses.atMs.push(pressedMs);
    this.#presses.tick.push(this.ticks + 1);
  }

  update(context: ThreadContext, stepS: number): void {
    const { thread, load } = context;
    const ticks = this.#ticks;
    if (context === this.#pc.worker) thread.work(load.stallMs(thread.nowMs));
    else if (Number.isNaN(this.#frameStartMs)) this.#frameStartMs = thread.nowMs;
    this.#gameMs += 1000 * stepS;
    ticks.startMs.push(thread.nowMs);
    thread.work(load.updateMs());
    ticks.endMs.push(thread.nowMs);
    ticks.stepS.push(stepS);
    ticks.gameMs.push(this.#gameMs);
    // The frame that reaches the last tick asked for may run a few more.
    if (this.ticks > 1.1 * MAX_TICKS) throw new InputError(`Too many ticks. ${LIMITS}`);
  }

  render({ fromTick, toTick, alpha, droppedMs }: DrawnFrame): void {
    const { thread, load } = this.#pc.page;
    const frames = this.#frames;
    frames.startMs.push(Number.isNaN(this.#frameStartMs) ? thread.nowMs : this.#frameStartMs);
    this.#frameStartMs = Number.NaN;
    frames.updatedMs.push(thread.nowMs);
    thread.work(load.stallMs(thread.nowMs));
    frames.renderStartMs.push(thread.nowMs);
    thread.work(load.renderMs());
    frames.endMs.push(thread.nowMs);
    if (!this.#pc.isRecorded) thread.work(load.browserMs());
    frames.shownMs.push(this.#pc.screen.shownMs(thread.nowMs));
    frames.fromTick.push(fromTick);
    frames.toTick.push(toTick);
    frames.alpha.push(alpha);
    frames.droppedMs.push(droppedMs);
    if (frames.alpha.length > MAX_FRAMES) throw new InputError(`Too many frames. ${LIMITS}`);
  }

  /** Keeps the first `lastTick` ticks. */
  finish(lastTick: number): Pick<Timeline, 'frames' | 'ticks' | 'presses'> {
    const frames = packed(this.#frames);
    for (const ticks of [frames.fromTick, frames.toTick]) {
      ticks.fill(lastTick, ticks.findLastIndex((tick) => tick <= lastTick) + 1);
    }
    return { frames, ticks: packed(this.#ticks, lastTick), presses: packed(this.#presses) };
  }
}

function packed<Name extends string>(
  columns: Record<Name, Column>,
  length: number = Infinity,
): Record<Name, Float64Array> {
  const entries = Object.entries<Column>(columns).map(([name, values]) => [
    name,
    values.toArray().subarray(0, length),
  ]);
  return Object.fromEntries(entries);
}

import type { Frame } from '../../loop/index.ts';
import type { WorkKind } from './runner.ts';

/** Four seconds at 60 FPS. */
export const HISTORY_FRAMES = 240;
/** Enough for a timeline full of 1 ms steps. */
const HISTORY_SPANS = 4096;

export interface FrameRecord {
  startMs: number;
  /** `null` after a rest, which was no frame's time. */
  rawDeltaMs: number | null;
  usedDeltaMs: number;
  updateMs: number;
}

export interface WorkSpan {
  kind: WorkKind | 'input';
  startMs: number;
  endMs: number;
}

/** Keeps the latest entries, writing over the oldest, so that a frame allocates nothing. */
class RingBuffer<Entry> {
  readonly #entries: Entry[];
  #written = 0;

  constructor(length: number, blank: Entry) {
    this.#entries = Array.from({ length }, () => ({ ...blank }));
  }

  /** The entry to fill in. */
  next(): Entry {
    return this.#entries[this.#written++ % this.#entries.length] as Entry;
  }

  /** Oldest first. They will be written over, so use them at once. */
  list(): Entry[] {
    const entries = this.#entries;
    if (this.#written <= entries.length) return entries.slice(0, this.#written);
    const oldest = this.#written % entries.length;
    return [...entries.slice(oldest), ...entries.slice(0, oldest)];
  }
}

/** What the loop did lately, for the charts. */
export class FrameHistory {
  readonly frames = new RingBuffer<FrameRecord>(HISTORY_FRAMES, {
    startMs: 0,
    rawDeltaMs: 0,
    usedDeltaMs: 0,
    updateMs: 0,
  });
  readonly spans = new RingBuffer<WorkSpan>(HISTORY_SPANS, { kind: 'input', startMs: 0, endMs: 0 });

  addFrame(frame: Readonly<Frame>, afterRest: boolean): void {
    const record = this.frames.next();
    record.startMs = frame.startMs;
    record.rawDeltaMs = afterRest ? null : frame.rawDeltaMs;
    record.usedDeltaMs = frame.deltaMs;
    record.updateMs = frame.updateMs;
  }

  addSpan(kind: WorkSpan['kind'], startMs: number, endMs: number): void {
    const span = this.spans.next();
    span.kind = kind;
    span.startMs = startMs;
    span.endMs = endMs;
  }
}

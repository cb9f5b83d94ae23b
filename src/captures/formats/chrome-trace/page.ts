import type { TraceEvent } from './events.ts';

/** The callbacks of one frame follow each other within microseconds. */
const SAME_FRAME_US = 1000;

export interface TracedFrame {
  startUs: number;
  /** Spent in frame callbacks; NaN if the trace does not say. */
  busyUs: number;
  line: number;
}

/** One load of a page or an iframe, or a worker. */
export class TracedPage {
  readonly thread: string;
  /** Of its renderer process, and Chromium's id for it. A worker has no id. */
  readonly pid: TraceEvent['pid'];
  readonly id: TraceEvent['args']['data']['frame'];
  url: string | undefined;
  /** Stands in for a page whose own address is not in the trace. */
  scriptUrl: string | undefined;
  /** The frames in which it ran `requestAnimationFrame` callbacks. */
  readonly animationFrames: TracedFrame[] = [];
  /** The frames in which the browser drew it afresh. */
  readonly repaints: TracedFrame[] = [];
  readonly #requestsUs = new Map<unknown, number>();
  #lastEndUs = Number.NEGATIVE_INFINITY;

  constructor(thread: string, pid: TracedPage['pid'], id: TracedPage['id']) {
    this.thread = thread;
    this.pid = pid;
    this.id = id;
  }

  request({ args, ts }: TraceEvent): void {
    this.#requestsUs.set(args.data.id, ts);
  }

  /** A frame runs the callbacks that were asked for before it began, and leaves later ones to the next. */
  fire({ args, ts, dur, line }: TraceEvent): void {
    const frame = this.animationFrames.at(-1);
    const requestUs = this.#requestsUs.get(args.data.id);
    this.#requestsUs.delete(args.data.id);
    // A request from before the recording is not in the trace.
    const joins =
      frame &&
      (requestUs === undefined ? ts - this.#lastEndUs < SAME_FRAME_US : requestUs < frame.startUs);
    if (joins) frame.busyUs += dur ?? Number.NaN;
    else this.animationFrames.push({ startUs: ts, busyUs: dur ?? Number.NaN, line });
    this.#lastEndUs = ts + (dur ?? 0);
  }
}

import { Column } from '../common/column.ts';
import { count } from '../common/sizes.ts';
import type { FrameStream, SkippedRows } from './capture.ts';
import { Fault } from './fault.ts';
import { MAX_FRAME_MS, MAX_ROWS, MAX_STREAMS, MIN_FRAME_MS } from './limits.ts';
import type { Unit } from './units.ts';

/** Enough to find the damage in an editor. */
const LINES_KEPT = 5;

const COMPOSITOR = /^(dwm(\.exe)?|gamescope|gnome-shell|kwin_(wayland|x11))$/i;

/** One stream while its file is being read. */
export class StreamDraft {
  process: string | null;
  /** What tells it from other streams of the same program: "run 2". */
  readonly detail: string;
  /** Of two streams, the one of higher rank is more likely the game, however long they are. */
  rank = 0;
  readonly frameTimesMs = new Column();
  readonly cpuBusyMs = new Column();
  readonly gpuBusyMs = new Column();
  readonly warnings = new Set<string>();

  constructor(process: string | null, detail: string) {
    this.process = process;
    this.detail = detail;
  }

  finish(id: number): FrameStream {
    const name = this.process ?? 'Unnamed program';
    return {
      id,
      label: this.detail ? `${name} (${this.detail})` : name,
      process: this.process,
      compositor: COMPOSITOR.test(name),
      frameTimesMs: this.frameTimesMs.toArray(),
      cpuBusyMs: this.#work(this.cpuBusyMs),
      gpuBusyMs: this.#work(this.gpuBusyMs),
      warnings: [...this.warnings],
    };
  }

  /** Tools write zeros for work that they did not track. */
  #work(work: Column): Float64Array | null {
    if (work.length !== this.frameTimesMs.length) return null;
    const workMs = work.toArray().map((ms) => (ms >= 0 && ms <= MAX_FRAME_MS ? ms : Number.NaN));
    return workMs.some((ms) => ms > 0) ? workMs : null;
  }
}

/** Where a format puts the frames that it finds, and the rows that it cannot use. */
export class Collector {
  /** That of a plain column, if the user has given it. */
  readonly unit: Unit | undefined;
  readonly #streams: StreamDraft[] = [];
  readonly #skipped = new Map<string, SkippedRows>();
  #rows = 0;

  constructor(unit?: Unit) {
    this.unit = unit;
  }

  addStream(process: string | null = null, detail: string = ''): StreamDraft {
    if (this.#streams.length === MAX_STREAMS) {
      throw new Fault(`there are more streams than the limit of ${count(MAX_STREAMS)}.`);
    }
    const stream = new StreamDraft(process, detail);
    this.#streams.push(stream);
    return stream;
  }

  /** Adds a frame, or skips its row if no frame can last that long. Says whether it was added. */
  addFrame(stream: StreamDraft, frameMs: number, line: number): boolean {
    if (frameMs >= MIN_FRAME_MS && frameMs <= MAX_FRAME_MS) {
      checkRowCount(++this.#rows);
      stream.frameTimesMs.push(frameMs);
      return true;
    }
    if (Number.isNaN(frameMs)) this.skip('the frame time is missing or not a number', line);
    else if (frameMs > MAX_FRAME_MS) this.skip('the frame time is over an hour', line);
    else this.skip('the frame time is zero or negative', line);
    return false;
  }

  skip(cause: string, line: number): void {
    checkRowCount(++this.#rows);
    const rows = this.#skipped.get(cause) ?? { cause, count: 0, lines: [] };
    this.#skipped.set(cause, rows);
    rows.count++;
    if (rows.lines.length < LINES_KEPT && rows.lines.at(-1) !== line) rows.lines.push(line);
  }

  /** Refuses a file that is mostly damage: figures from the rest of it would mislead. */
  finish(): { streams: FrameStream[]; skipped: SkippedRows[] } {
    const skipped = [...this.#skipped.values()].sort((a, b) => b.count - a.count);
    const lost = skipped.reduce((total, rows) => total + rows.count, 0);
    const [worst] = skipped;
    if (worst && lost > this.#rows / 2) {
      const share = `${count(lost)} of ${count(this.#rows)}`;
      throw new Fault(`${worst.cause}, and too many rows are unusable (${share}).`, worst.lines[0]);
    }
    const drafts = this.#streams.filter((draft) => draft.frameTimesMs.length > 0);
    if (drafts.length === 0) throw new Fault('the capture holds no frames. Record for longer.');
    const streams = drafts
      .map((draft, index) => ({ rank: draft.rank, stream: draft.finish(index + 1) }))
      .sort(
        (a, b) =>
          Number(a.stream.compositor) - Number(b.stream.compositor) ||
          b.rank - a.rank ||
          b.stream.frameTimesMs.length - a.stream.frameTimesMs.length,
      )
      .map(({ stream }) => stream);
    return { streams, skipped };
  }
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_ROWS)
    throw new Fault(`there are more frames than the limit of ${count(MAX_ROWS)}.`);
}

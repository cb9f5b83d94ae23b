import type { JSONPath } from 'jsonc-parser';
import { Column } from '../../common/column.ts';
import { type Collector, checkRowCount, type StreamDraft } from '../collector.ts';
import type { JsonFormat, Reading } from '../format.ts';
import { visitJson } from '../json.ts';

/** Some .NET writers leave these unquoted, which JSON does not allow. */
const BARE_NAN = /(?<![\w"])(NaN|-?Infinity)(?=\s*[,\]}])/g;

type Take = (value: unknown, line: number) => void;

/** Each run is a recording of its own, kept as parallel arrays. */
export const capFrameXJson: JsonFormat = {
  recognises: (text) => /"runs"\s*:/i.test(text),

  read(text: string, collector: Collector): Reading {
    const runs = new Map<unknown, CapFrameXRun>();
    let process: string | null = null;
    let take: Take | undefined;

    const takerOf = (path: JSONPath): Take | undefined => {
      const [top, index, data, column] = path.map((key) => String(key).toLowerCase());
      if (path.length !== 4 || top !== 'runs' || data !== 'capturedata') return undefined;
      const run = runs.get(index) ?? new CapFrameXRun(collector, `run ${Number(index) + 1}`);
      runs.set(index, run);
      return run.takerOf(column);
    };
    const takeProcess: Take = (name) => {
      process = (typeof name === 'string' && name) || null;
    };

    visitJson(text.replace(BARE_NAN, 'null'), {
      onObjectProperty(key, _offset, _length, _line, _column, parent) {
        const path = [...parent(), key];
        take = path.join().toLowerCase() === 'info,processname' ? takeProcess : undefined;
      },
      onArrayBegin(_offset, _length, _line, _column, path) {
        take = takerOf(path());
      },
      onLiteralValue: (value, _offset, _length, line) => take?.(value, line + 1),
    });
    for (const run of runs.values()) run.finish(process);
    return { format: 'capframex-json', formatName: 'CapFrameX JSON' };
  },
};

class CapFrameXRun {
  readonly #collector: Collector;
  readonly #stream: StreamDraft;
  readonly #cpuMs = new Column();
  readonly #gpuMs = new Column();
  readonly #skipped = new Set<number>();
  #frames = 0;

  constructor(collector: Collector, detail: string) {
    this.#collector = collector;
    this.#stream = collector.addStream(null, detail);
  }

  /** What takes the values of one of its arrays, if they are wanted. */
  takerOf(column: string | undefined): Take | undefined {
    if (column === 'cpuactive') return (value) => addWork(this.#cpuMs, value);
    if (column === 'gpuactive') return (value) => addWork(this.#gpuMs, value);
    if (column !== 'msbetweenpresents') return undefined;
    return (value, line) => {
      const isKept = this.#collector.addFrame(this.#stream, numberOf(value), line);
      if (!isKept) this.#skipped.add(this.#frames);
      this.#frames++;
    };
  }

  finish(process: string | null): void {
    const keepInStep = (work: Column, kept: Column): void =>
      work.toArray().forEach((ms, index) => {
        if (!this.#skipped.has(index)) kept.push(ms);
      });
    keepInStep(this.#cpuMs, this.#stream.cpuBusyMs);
    keepInStep(this.#gpuMs, this.#stream.gpuBusyMs);
    this.#stream.process = process;
  }
}

function addWork(work: Column, value: unknown): void {
  work.push(numberOf(value));
  checkRowCount(work.length);
}

/** A number, quoted or not, or else NaN. */
function numberOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value ? Number(value) : Number.NaN;
}

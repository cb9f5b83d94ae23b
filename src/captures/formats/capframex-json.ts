import type { Collector, StreamDraft } from '../collector.ts';
import { checkRowCount } from '../collector.ts';
import { Fault } from '../fault.ts';
import type { Reading } from '../format.ts';
import { JsonCursor } from '../json-cursor.ts';
import { Series } from '../series.ts';

/** Each run is a recording of its own, kept as parallel arrays. */
export function readCapFrameXJson(pieces: Iterable<string>, collector: Collector): Reading {
  const json = new JsonCursor(pieces);
  const runs: StreamDraft[] = [];
  let process: string | null = null;

  members(json, {
    info: () => members(json, { processname: () => (process = json.string()) }),
    runs: () =>
      json.array(() => {
        const run = collector.addStream(null, `run ${runs.length + 1}`);
        runs.push(run);
        members(json, { capturedata: () => readRun(json, run, collector) });
      }),
  });
  json.end();
  if (runs.length === 0) {
    throw new Fault('this JSON has no "Runs", so it is not a CapFrameX capture.');
  }
  for (const run of runs) run.process = process || null;
  return { format: 'capframex-json', formatName: 'CapFrameX JSON' };
}

function readRun(json: JsonCursor, run: StreamDraft, collector: Collector): void {
  const skipped = new Set<number>();
  const [cpu, gpu] = [new Series(), new Series()];
  let frames = 0;
  const readWork = (work: Series): void =>
    json.array(() => {
      work.push(json.number());
      checkRowCount(work.length);
    });

  members(json, {
    cpuactive: () => readWork(cpu),
    gpuactive: () => readWork(gpu),
    msbetweenpresents: () =>
      json.array(() => {
        if (!collector.addFrame(run, json.number(), json.line)) skipped.add(frames);
        frames++;
      }),
  });

  const keepInStep = (work: Series, kept: Series): void =>
    work.values.forEach((ms, index) => {
      if (!skipped.has(index)) kept.push(ms);
    });
  keepInStep(cpu, run.cpuBusyMs);
  keepInStep(gpu, run.gpuBusyMs);
}

/** Reads an object's members by their lower-case names, and skips the others. */
function members(json: JsonCursor, readers: Record<string, () => unknown>): void {
  json.object((key) => {
    const name = key.toLowerCase();
    if (Object.hasOwn(readers, name)) readers[name]?.();
    else json.skip();
  });
}

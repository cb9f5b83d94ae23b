import { parse } from 'jsonc-parser';
import { z } from 'zod';
import type { Collector } from '../../collector.ts';
import { visitJson } from '../../json.ts';

const NAMES = [
  'RequestAnimationFrame',
  'FireAnimationFrame',
  'BeginMainThreadFrame',
  'SetLayerTreeId',
  'CommitLoad',
  'FunctionCall',
  'TracingStartedInBrowser',
  'FrameCommittedInBrowser',
] as const;
/** Spares building the other events, which are nearly all. */
const WANTED = new RegExp(`"name"\\s*:\\s*"(${NAMES.join('|')})"`);

const id = z.union([z.number(), z.string()]).optional();
/** Chromium's "frame" is a page or an iframe, and has nothing to do with drawing. */
const place = z.object({ frame: id, url: z.string().optional(), processId: id });
const eventName = z.object({ name: z.enum(NAMES) });
export const eventSchema = eventName.extend({
  ph: z.string().optional(),
  pid: id,
  tid: id,
  /** In microseconds, as is `dur`. */
  ts: z.number(),
  dur: z.number().optional(),
  args: z
    .object({
      layerTreeId: id,
      data: place.extend({ id, layerTreeId: id, frames: z.array(place).optional() }).prefault({}),
    })
    .prefault({}),
});

export type TraceEvent = z.infer<typeof eventSchema> & { line: number };

export interface ChromeTrace {
  /** Those that bear on frames, in order of time. */
  events: TraceEvent[];
  /** How many times DevTools slowed the processor. */
  cpuThrottling: number;
}

export function isWanted(name: string | undefined): boolean {
  return NAMES.some((wanted) => wanted === name);
}

/** Reads `{ "traceEvents": [...] }`, or the bare array. */
export function readTrace(text: string, collector: Collector): ChromeTrace {
  const trace: ChromeTrace = { events: [], cpuThrottling: 1 };
  let open: { offset: number; line: number } | undefined;

  const take = (json: string, line: number): void => {
    if (!WANTED.test(json)) return;
    const fields: unknown = parse(json);
    const event = eventSchema.safeParse(fields).data;
    // "E" ends what an event of the same name began.
    if (event && event.ph !== 'E') trace.events.push({ ...event, line });
    if (!event && eventName.safeParse(fields).success) collector.skip('the event is damaged', line);
  };

  visitJson(text, {
    onObjectBegin(offset, _length, line, _column, path) {
      const [first, second] = path();
      const isEvent = typeof (first === 'traceEvents' ? second : first) === 'number';
      if (isEvent) open = { offset, line: line + 1 };
      // False passes over all that is inside.
      return !isEvent;
    },
    onObjectEnd(offset) {
      if (open) take(text.slice(open.offset, offset + 1), open.line);
      open = undefined;
    },
    onLiteralValue(value, _offset, _length, _line, _column, path) {
      if (path().join() === 'metadata,cpuThrottling') trace.cpuThrottling = Number(value);
    },
  });
  trace.events.sort((a, b) => a.ts - b.ts);
  return trace;
}

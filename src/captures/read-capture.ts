import { InputError } from '../common/input-error.ts';
import { decodeChunks, decodeText } from '../common/text.ts';
import type { Capture, FrameStream } from './capture.ts';
import { Collector } from './collector.ts';
import { Fault } from './fault.ts';
import type { Reading } from './format.ts';
import { collectFrames } from './formats/chrome-trace/index.ts';
import { isPerfettoTrace, readPerfettoTrace } from './formats/chrome-trace/perfetto/index.ts';
import { refuseAndroidDump, refuseFirefoxProfile } from './formats/foreign.ts';
import { JSON_FORMATS } from './formats/index.ts';
import { arrivesInBursts, BURSTS_WARNING, GENERATED_FRAMES_WARNING } from './frame-generation.ts';
import { MAX_CAPTURE_BYTES, MAX_WHOLE_BYTES } from './limits.ts';
import { readTable } from './read-table.ts';
import { startsAsJson } from './recognise.ts';
import { isGzip, joined, limited, openSource, type Source, unpacked } from './source.ts';
import type { Unit } from './units.ts';

/** For file dialogs. A file is recognised by its content, never by its name. */
export const CAPTURE_EXTENSIONS = [
  'csv',
  'json',
  'gz',
  'hml',
  'txt',
  'tsv',
  'pftrace',
  'perfetto-trace',
  'pb',
];

/** A crash can leave a run of zero bytes in a log. Binary files have many. */
const MAX_GAPS = 1;

/**
 * Reads a frame-time file of any known format, or throws an `InputError` that names the file, the
 * line and the cause. Rows that come in chunks are never held whole. With the `sizeBytes` of the
 * chunks, a file past its limit is refused before it is read. `unit` is that of a plain column.
 */
export function readCapture(
  fileName: string,
  bytes: Uint8Array | Iterable<Uint8Array>,
  sizeBytes: number = bytes instanceof Uint8Array ? bytes.length : 0,
  unit?: Unit,
): Capture {
  const chunks = (bytes instanceof Uint8Array ? [bytes] : bytes)[Symbol.iterator]();
  try {
    const file = openSource({ [Symbol.iterator]: () => chunks }, sizeBytes);
    const source = isGzip(file) ? unpacked(file) : limited(file, MAX_CAPTURE_BYTES, 'the file');
    const collector = new Collector(unit);
    const { format, formatName, notReplayable = null } = readSource(source, collector);
    const { streams, skipped } = collector.finish();
    if (!notReplayable) streams.forEach(warnOfBursts);
    return { fileName, format, formatName, streams, notReplayable, skipped };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const place = error.line === undefined ? fileName : `${fileName}, line ${error.line}`;
    throw new InputError(`${place}: ${error.message}`);
  } finally {
    // Lets the source close its file when reading stops early.
    chunks.return?.();
  }
}

function readSource(source: Source, collector: Collector): Reading {
  if (isPerfettoTrace(source.start)) {
    const bytes = joined([...limited(source, MAX_WHOLE_BYTES, 'the trace').chunks]);
    return collectFrames(readPerfettoTrace(bytes), collector);
  }
  const start = decodeText(source.start);
  if (startsAsJson(start)) return readJson(source, collector);
  refuseAndroidDump(start);
  if (start.split(/\0+/).length > MAX_GAPS + 1) {
    throw new Fault('this is not a text file. Unpack an archive, or save a table as CSV in UTF-8.');
  }
  return readTable(decodeChunks(source.start, source.chunks), collector);
}

function readJson(source: Source, collector: Collector): Reading {
  const { start, chunks } = limited(source, MAX_WHOLE_BYTES, 'the JSON');
  const text = [...decodeChunks(start, chunks)].join('');
  const format = JSON_FORMATS.find((format) => format.recognises(text));
  if (format) return format.read(text, collector);
  refuseFirefoxProfile(text);
  throw new Fault(
    'this JSON has no "Runs" or "traceEvents", so it is neither a CapFrameX capture nor a Chrome trace.',
  );
}

function warnOfBursts({ frameTimesMs, warnings }: FrameStream): void {
  if (warnings.includes(GENERATED_FRAMES_WARNING)) return;
  if (arrivesInBursts(frameTimesMs)) warnings.push(BURSTS_WARNING);
}

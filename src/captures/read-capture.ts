import { InputError } from '../common/input-error.ts';
import { checkSize } from '../common/sizes.ts';
import { decodeChunks, decodeText } from '../common/text.ts';
import type { Capture, FrameStream } from './capture.ts';
import { Collector } from './collector.ts';
import { Fault } from './fault.ts';
import type { Reading } from './format.ts';
import { readCapFrameXJson } from './formats/capframex-json.ts';
import { arrivesInBursts, BURSTS_WARNING, GENERATED_FRAMES_WARNING } from './frame-generation.ts';
import { MAX_CAPTURE_BYTES } from './limits.ts';
import { readTable } from './read-table.ts';

/** For file dialogs. A file is recognised by its content, never by its name. */
export const CAPTURE_EXTENSIONS = ['csv', 'json', 'hml', 'txt', 'tsv'];

/** Enough of a file to tell JSON, rows and binary data apart. */
const START_LENGTH = 4096;
/** A crash can leave a run of zero bytes in a log. Binary files have many. */
const MAX_GAPS = 1;

const JSON_START = /^\s*\{\s*["}]/;

/**
 * Reads a frame-time file of any known format, or throws an `InputError` that names the file, the
 * line and the cause. Given chunks, it keeps only the frames in memory.
 */
export function readCapture(fileName: string, bytes: Uint8Array | Iterable<Uint8Array>): Capture {
  const pieces = decodeChunks(withinLimit(fileName, bytes instanceof Uint8Array ? [bytes] : bytes));
  try {
    const collector = new Collector();
    const { format, formatName, notReplayable = null } = readText(pieces, collector);
    const { streams, skipped } = collector.finish();
    if (!notReplayable) streams.forEach(warnOfBursts);
    streams.sort(
      (a, b) =>
        Number(a.compositor) - Number(b.compositor) ||
        b.frameTimesMs.length - a.frameTimesMs.length,
    );
    return { fileName, format, formatName, streams, notReplayable, skipped };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const place = error.line === undefined ? fileName : `${fileName}, line ${error.line}`;
    throw new InputError(`${place}: ${error.message}`);
  } finally {
    // Lets the source close its file when reading stops early.
    pieces.return();
  }
}

/** Tells a capture from LoopLab's other files: false only for JSON that is not CapFrameX's. */
export function looksLikeCapture(firstBytes: Uint8Array): boolean {
  const start = decodeText(firstBytes.subarray(0, START_LENGTH));
  return !/^\s*\{/.test(start) || /"(Runs|Info|Hash)"\s*:/.test(start);
}

function readText(pieces: Generator<string, void>, collector: Collector): Reading {
  let start = '';
  while (start.length < START_LENGTH) {
    const next = pieces.next();
    if (next.done) break;
    start += next.value;
  }
  if (start.slice(0, START_LENGTH).split(/\0+/).length > MAX_GAPS + 1) {
    throw new Fault('this is not a text file. Unpack an archive, or save a spreadsheet as CSV.');
  }
  function* whole(): Generator<string, void> {
    yield start;
    yield* pieces;
  }
  return (JSON_START.test(start) ? readCapFrameXJson : readTable)(whole(), collector);
}

function* withinLimit(fileName: string, chunks: Iterable<Uint8Array>): Generator<Uint8Array, void> {
  let total = 0;
  for (const chunk of chunks) {
    total += chunk.length;
    checkSize(fileName, total, MAX_CAPTURE_BYTES);
    yield chunk;
  }
}

function warnOfBursts({ frameTimesMs, warnings }: FrameStream): void {
  if (warnings.includes(GENERATED_FRAMES_WARNING)) return;
  if (arrivesInBursts(frameTimesMs)) warnings.push(BURSTS_WARNING);
}

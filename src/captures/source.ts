import { Gunzip } from 'fflate';
import { formatBytes } from '../common/sizes.ts';
import { Fault } from './fault.ts';
import { MAX_WHOLE_BYTES } from './limits.ts';

/** Enough of a file to tell JSON, rows and binary data apart. */
export const START_BYTES = 4096;
/** Small enough that each piece dies young, which keeps the heap small. */
const PIECE_BYTES = 64 * 1024;
/** The most that deflate can shrink anything by. */
const BEST_PACKING = 1032;

/** The bytes of a file, which can be read once. */
export interface Source {
  /** The first of them, to recognise the file by. */
  start: Uint8Array;
  /** All of them, from the first. */
  chunks: Iterable<Uint8Array>;
  /** As far as it is known beforehand: a pipe says 0. */
  sizeBytes: number;
}

export function openSource(chunks: Iterable<Uint8Array>, sizeBytes: number): Source {
  const rest = inPieces(chunks);
  const first: Uint8Array[] = [];
  for (let length = 0; length < START_BYTES; ) {
    const next = rest.next();
    if (next.done) break;
    first.push(next.value);
    length += next.value.length;
  }
  function* all(): Generator<Uint8Array, void> {
    yield* first;
    yield* rest;
  }
  return { start: joined(first).subarray(0, START_BYTES), chunks: all(), sizeBytes };
}

/** The same source, which fails as soon as it is known to be too large. `what` starts the message. */
export function limited(source: Source, maxBytes: number, what: string): Source {
  const check = (bytes: number): void => {
    if (bytes <= maxBytes) return;
    throw new Fault(`${what} is larger than the limit of ${formatBytes(maxBytes)}.`);
  };
  function* counted(): Generator<Uint8Array, void> {
    let total = 0;
    for (const chunk of source.chunks) {
      total += chunk.length;
      check(total);
      yield chunk;
    }
  }
  check(source.sizeBytes);
  return { ...source, chunks: counted() };
}

export function isGzip({ start }: Source): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** What a gzip file holds. */
export function unpacked(source: Source): Source {
  const packed = joined([...limited(source, MAX_WHOLE_BYTES, 'the archive').chunks]);
  // The last four bytes give the size, unless the file is cut off and they are just more data.
  const stated = packed.subarray(-4).reduceRight((size, byte) => size * 256 + byte, 0);
  const sizeBytes = stated <= packed.length * BEST_PACKING ? stated : 0;
  const what = 'the archive is cut off, or what it holds';
  return limited(openSource(gunzip(packed), sizeBytes), MAX_WHOLE_BYTES, what);
}

function* gunzip(packed: Uint8Array): Generator<Uint8Array, void> {
  const ready: Uint8Array[] = [];
  const stream = new Gunzip((chunk) => ready.push(chunk));
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    try {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    } catch {
      throw new Fault('the archive is cut off or damaged. Copy or save it again.');
    }
    yield* ready.splice(0);
  }
}

function* inPieces(chunks: Iterable<Uint8Array>): Generator<Uint8Array, void> {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      yield chunk.subarray(at, at + PIECE_BYTES);
    }
  }
}

export function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

import { Unzlib } from 'fflate';
import { formatBytes } from '../../../../common/sizes.ts';
import { Fault } from '../../../fault.ts';
import { MAX_WHOLE_BYTES } from '../../../limits.ts';
import { joined } from '../../../source.ts';
import { type ChromeTrace, eventSchema, isWanted, type TraceEvent } from '../events.ts';
import { fieldsIn, ProtobufMessage } from './message.ts';
import { Sequence } from './sequence.ts';

const PACKET_TAG = 0x0a;
const PACKET = { sequence: 10, event: 11, flags: 13, followsLoss: 42, deflated: 50, zstd: 133 };
const EVENT = { type: 9, track: 11 };
const [SLICE_BEGIN, SLICE_END] = [1, 2];
const STATE_CLEARED = 1;
/** Inflates to at most 17 MB, between two looks at the limit. */
const DEFLATED_PIECE_BYTES = 16_384;

/** The packets of one thread. */
interface Writer {
  /** Nothing until the thread has defined its clocks and names, which a full buffer may have lost. */
  sequence?: Sequence;
  /** The slices that have begun and not ended. Those that are not wanted hold a place. */
  open: (TraceEvent | undefined)[];
  hasFrames?: boolean;
}

/** A packet starts with the byte of a line feed, and then has small numbers, which text has not. */
export function isPerfettoTrace(start: Uint8Array): boolean {
  return start[0] === PACKET_TAG && start.some((byte) => byte >= 1 && byte <= 8);
}

/** Reads the protobuf that Electron's `contentTracing` writes. An event's `line` is its packet's number. */
export function readPerfettoTrace(bytes: Uint8Array): ChromeTrace {
  try {
    return { events: eventsIn(packetsIn(bytes)).sort((a, b) => a.ts - b.ts), cpuThrottling: 1 };
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new Fault('this Perfetto trace is cut off or damaged. Copy or save it again.');
  }
}

function eventsIn(packets: Iterable<ProtobufMessage>): TraceEvent[] {
  const events: TraceEvent[] = [];
  const writers = new Map<number | undefined, Writer>();
  let line = 0;
  for (const packet of packets) {
    line++;
    const id = packet.number(PACKET.sequence);
    const writer = writers.get(id) ?? { open: [] };
    writers.set(id, writer);
    if (packet.number(PACKET.followsLoss) && writer.hasFrames) {
      throw new Fault(
        'this trace lost events, which would look like a stall. Record fewer categories.',
      );
    }
    if (packet.number(PACKET.followsLoss)) Object.assign(writer, { sequence: undefined, open: [] });
    if ((packet.number(PACKET.flags) ?? 0) & STATE_CLEARED) writer.sequence = new Sequence();
    const event = eventOf(packet, writer, line);
    if (event) events.push(event);
    writer.hasFrames ||= event?.name === 'FireAnimationFrame';
  }
  return events;
}

/** Gives the packet's event if that bears on frames. One that ends a slice gives that its length. */
function eventOf(
  packet: ProtobufMessage,
  { sequence, open }: Writer,
  line: number,
): TraceEvent | undefined {
  const ts = sequence?.take(packet) ?? 0;
  const [written] = packet.messages(PACKET.event);
  if (!sequence || !written) return undefined;
  const type = written.number(EVENT.type);
  const isOnThread = written.number(EVENT.track) === undefined;
  if (type === SLICE_END) {
    const begun = isOnThread ? open.pop() : undefined;
    if (begun) begun.dur = ts - begun.ts;
    return undefined;
  }
  const name = sequence.nameOf(written);
  const event = isWanted(name)
    ? {
        ...eventSchema.parse({ name, ts, ...sequence.thread, args: sequence.argumentsOf(written) }),
        line,
      }
    : undefined;
  if (type === SLICE_BEGIN && isOnThread) open.push(event);
  return event;
}

function* packetsIn(bytes: Uint8Array): Generator<ProtobufMessage, void> {
  const inflate = inflater();
  for (const packet of messagesIn(bytes)) {
    if (packet.bytes(PACKET.zstd).length > 0) {
      throw new Fault('this trace is packed with Zstandard. Record it with no compression.');
    }
    const [deflated] = packet.bytes(PACKET.deflated);
    if (deflated) yield* messagesIn(inflate(deflated));
    else yield packet;
  }
}

function* messagesIn(trace: Uint8Array): Generator<ProtobufMessage, void> {
  for (const [, value] of fieldsIn(trace))
    if (typeof value !== 'number') yield new ProtobufMessage(value);
}

/** Gives a function that inflates, up to a limit on all that it has given. */
function inflater(): (deflated: Uint8Array) => Uint8Array {
  let totalBytes = 0;
  return (deflated) => {
    const chunks: Uint8Array[] = [];
    const stream = new Unzlib((chunk) => {
      totalBytes += chunk.length;
      chunks.push(chunk);
    });
    for (let at = 0; at < deflated.length; at += DEFLATED_PIECE_BYTES) {
      const end = at + DEFLATED_PIECE_BYTES;
      stream.push(deflated.subarray(at, end), end >= deflated.length);
      if (totalBytes <= MAX_WHOLE_BYTES) continue;
      throw new Fault(
        `what the trace holds is larger than the limit of ${formatBytes(MAX_WHOLE_BYTES)}.`,
      );
    }
    return joined(chunks);
  };
}

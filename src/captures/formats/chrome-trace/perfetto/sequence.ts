import type { ProtobufMessage } from './message.ts';

// The numbers are those of the fields in Perfetto's `protos/perfetto/trace`.

const PACKET = { clockSnapshot: 6, time: 8, interned: 12, clock: 58, defaults: 59, track: 60 };
const CLOCK = { list: 1, id: 1, time: 2, isIncremental: 3, unitNs: 4 };
const INTERNED = { eventNames: 2, argumentNames: 3, strings: 29, id: 1, text: 2 };
const THREAD = { inTrack: 4, pid: 1, tid: 2 };
const EVENT = { arguments: 4, nameId: 10, name: 23 };
const ARGUMENT = { nameId: 1, name: 10, nested: 8, entries: 11, items: 12, textId: 17 };
const SCALARS = { numbers: [3, 4, 5], text: 6 };
const NESTED = { keys: 2, values: 3, items: 4, numbers: [5, 6], text: 8 };
/** Lower ids are the system's own clocks, in nanoseconds. */
const FIRST_OWN_CLOCK = 64;

interface TraceClock {
  unitNs: number;
  isIncremental: boolean;
  /** On the system's clock: its zero, or for an incremental one the time of the last packet. */
  baseNs: number;
}

/** What the packets of one thread build on: its clocks, and the names that it has numbered. */
export class Sequence {
  thread: { pid: number | undefined; tid: number | undefined } | undefined;
  #defaultClock = 0;
  readonly #clocks = new Map<number, TraceClock>();
  readonly #texts = new Map<string, string>();

  /** Takes in what a packet defines, and gives its time in microseconds. */
  take(packet: ProtobufMessage): number {
    const [defaults] = packet.messages(PACKET.defaults);
    this.#defaultClock = defaults?.number(PACKET.clock) ?? this.#defaultClock;
    for (const snapshot of packet.messages(PACKET.clockSnapshot)) this.#setClocks(snapshot);
    for (const interned of packet.messages(PACKET.interned)) this.#intern(interned);
    const [thread] = packet
      .messages(PACKET.track)
      .flatMap((track) => track.messages(THREAD.inTrack));
    this.thread ??= thread && { pid: thread.number(THREAD.pid), tid: thread.number(THREAD.tid) };

    const time = packet.number(PACKET.time) ?? 0;
    const clock = this.#clocks.get(packet.number(PACKET.clock) ?? this.#defaultClock);
    const timeNs = clock ? clock.baseNs + time * clock.unitNs : time;
    if (clock?.isIncremental) clock.baseNs = timeNs;
    return timeNs / 1000;
  }

  nameOf(event: ProtobufMessage): string | undefined {
    return (
      event.texts(EVENT.name)[0] ?? this.#text(INTERNED.eventNames, event.number(EVENT.nameId))
    );
  }

  /** As the `args` of the same event in JSON. */
  argumentsOf(event: ProtobufMessage): unknown {
    return this.#objectOf(event.messages(EVENT.arguments));
  }

  #objectOf(entries: ProtobufMessage[]): unknown {
    const nameOf = (entry: ProtobufMessage): string | undefined =>
      entry.texts(ARGUMENT.name)[0] ??
      this.#text(INTERNED.argumentNames, entry.number(ARGUMENT.nameId));
    return Object.fromEntries(entries.map((entry) => [nameOf(entry), this.#valueOf(entry)]));
  }

  #valueOf(argument: ProtobufMessage): unknown {
    const [nested] = argument.messages(ARGUMENT.nested);
    const [entries, items] = [
      argument.messages(ARGUMENT.entries),
      argument.messages(ARGUMENT.items),
    ];
    if (nested) return nestedValueOf(nested);
    if (entries.length > 0) return this.#objectOf(entries);
    if (items.length > 0) return items.map((item) => this.#valueOf(item));
    return (
      scalarOf(argument, SCALARS) ?? this.#text(INTERNED.strings, argument.number(ARGUMENT.textId))
    );
  }

  #setClocks(snapshot: ProtobufMessage): void {
    const clocks = snapshot.messages(CLOCK.list);
    const idOf = (clock: ProtobufMessage): number => clock.number(CLOCK.id) ?? 0;
    const nowNs = clocks.find((clock) => idOf(clock) < FIRST_OWN_CLOCK)?.number(CLOCK.time) ?? 0;
    for (const clock of clocks.filter((one) => idOf(one) >= FIRST_OWN_CLOCK)) {
      const unitNs = clock.number(CLOCK.unitNs) ?? 1;
      const isIncremental = clock.number(CLOCK.isIncremental) === 1;
      const baseNs = isIncremental ? nowNs : nowNs - (clock.number(CLOCK.time) ?? 0) * unitNs;
      this.#clocks.set(idOf(clock), { unitNs, isIncremental, baseNs });
    }
  }

  #intern(interned: ProtobufMessage): void {
    for (const table of [INTERNED.eventNames, INTERNED.argumentNames, INTERNED.strings]) {
      for (const entry of interned.messages(table)) {
        this.#texts.set(
          `${table} ${entry.number(INTERNED.id)}`,
          entry.texts(INTERNED.text)[0] ?? '',
        );
      }
    }
  }

  #text(table: number, id: number | undefined): string | undefined {
    return this.#texts.get(`${table} ${id}`);
  }
}

/** The older of the two ways in which Chromium writes an argument. */
function nestedValueOf(nested: ProtobufMessage): unknown {
  const [keys, items] = [nested.texts(NESTED.keys), nested.messages(NESTED.items)];
  if (items.length > 0) return items.map(nestedValueOf);
  if (keys.length === 0) return scalarOf(nested, NESTED);
  const values = nested.messages(NESTED.values).map(nestedValueOf);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

function scalarOf(message: ProtobufMessage, fields: typeof SCALARS): number | string | undefined {
  const numbers = fields.numbers.flatMap((field) => message.number(field) ?? []);
  return numbers[0] ?? message.texts(fields.text)[0];
}

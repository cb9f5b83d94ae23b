import { PbfReader } from 'pbf';

const [VARINT, DOUBLE, BYTES] = [0, 1, 2];
/** A real message has a few dozen, and each takes many times its bytes in memory. */
const MOST_FIELDS = 1e6;
const UTF8 = new TextDecoder();

/** One protobuf message, whose fields are asked for by their numbers. */
export class ProtobufMessage {
  readonly #fields: [number, number | Uint8Array][] = [];

  /** Throws if the bytes are no message. */
  constructor(bytes: Uint8Array) {
    for (const field of fieldsIn(bytes)) {
      if (this.#fields.push(field) > MOST_FIELDS) throw new RangeError('It has too many fields.');
    }
  }

  number(field: number): number | undefined {
    const value = this.#fields.find(([number]) => number === field)?.[1];
    return typeof value === 'number' ? value : undefined;
  }

  bytes(field: number): Uint8Array[] {
    return this.#fields.flatMap(([number, value]) =>
      number === field && typeof value !== 'number' ? [value] : [],
    );
  }

  texts(field: number): string[] {
    return this.bytes(field).map((bytes) => UTF8.decode(bytes));
  }

  messages(field: number): ProtobufMessage[] {
    return this.bytes(field).map((bytes) => new ProtobufMessage(bytes));
  }
}

export function* fieldsIn(bytes: Uint8Array): Generator<[number, number | Uint8Array], void> {
  const reader = new PbfReader(bytes);
  for (let field = reader.nextField(); field > 0; field = reader.nextField()) {
    const { type } = reader;
    if (type !== VARINT && type !== DOUBLE && type !== BYTES) continue;
    const value =
      type === BYTES
        ? reader.readBytes()
        : type === DOUBLE
          ? reader.readDouble()
          : reader.readVarint(true);
    if (reader.pos > bytes.length) break;
    yield [field, value];
  }
  if (reader.pos !== bytes.length) throw new RangeError('The message is cut off.');
}

/** Small enough that each decoded piece dies young, which keeps the heap small. */
const PIECE_BYTES = 64 * 1024;
/** Enough to tell UTF-16 from its zero bytes when it has no byte order mark. */
const SNIFF_BYTES = 4;

type Decode = (bytes: Uint8Array, last: boolean) => string;

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return [...decodeChunks([bytes])].join('');
}

/** Like `decodeText`, piece by piece, so that a large file is never held whole. */
export function* decodeChunks(chunks: Iterable<Uint8Array>): Generator<string, void> {
  let decode: Decode | undefined;
  let held: Uint8Array = new Uint8Array();
  let started = false;
  const withoutMark = (text: string): string => {
    const first = !started;
    started ||= text !== '';
    return first ? text.replace(/^\uFEFF+/, '') : text;
  };

  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const bytes = joinBytes(held, chunk.subarray(at, at + PIECE_BYTES));
      if (bytes.length >= SNIFF_BYTES) decode ??= decoderFor(bytes);
      const end = decode ? wholeCharactersEnd(bytes) : 0;
      held = Uint8Array.from(bytes.subarray(end));
      if (decode) yield withoutMark(decode(bytes.subarray(0, end), false));
    }
  }
  yield withoutMark((decode ?? decoderFor(held))(held, true));
}

function decoderFor([a, b, c, d]: Uint8Array): Decode {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return streaming('utf-16le');
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return streaming('utf-16be');

  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const lenientUtf8 = streaming('utf-8');
  const marked = a === 0xef && b === 0xbb && c === 0xbf;
  let fallback: Decode | undefined;
  return (bytes, last) => {
    try {
      if (!fallback) return utf8.decode(bytes);
    } catch {
      fallback = marked ? lenientUtf8 : singleByte('windows-1252');
    }
    return fallback(bytes, last);
  };
}

function streaming(encoding: string): Decode {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return (bytes, last) => decoder.decode(bytes, { stream: !last });
}

function singleByte(encoding: string): Decode {
  const decoder = new TextDecoder(encoding);
  // Without `stream`, some Node versions read Windows-1252 as Latin-1 and lose € and ™.
  return (bytes) => decoder.decode(bytes, { stream: true });
}

/**
 * Where to cut so that no UTF-8 character is split. A streaming decoder would see to that, but
 * under Node it is several times slower.
 */
function wholeCharactersEnd(bytes: Uint8Array): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return bytes.length - back;
  }
  return bytes.length;
}

function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

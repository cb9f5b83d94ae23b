import { plainDecimal } from './decimal.ts';
import { excerpt, Fault } from './fault.ts';

/** A capture nests five deep. The limit keeps a damaged file from exhausting the stack. */
const MAX_DEPTH = 64;
/** The longest token that is sure to be read: a comment of several pages. */
const LOOKAHEAD = 32_000;

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/y;
/** Includes the NaN and Infinity that some .NET writers leave unquoted. */
const LITERAL = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity/y;
/** A stretch of an array's plain values, each with its comma, to pass over in one step. */
const LITERAL_RUN = /(?: ?(?:-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|"NaN"),){1,500}/y;

/**
 * Walks JSON as it arrives. `JSON.parse` needs the whole text and builds every array in it, which
 * for a long capture takes many times the memory of the three arrays that are wanted.
 */
export class JsonCursor {
  line = 1;
  readonly #pieces: Iterator<string>;
  #text = '';
  #at = 0;
  #depth = 0;

  constructor(pieces: Iterable<string>) {
    this.#pieces = pieces[Symbol.iterator]();
  }

  /** Calls `member` with each key, to read or skip its value. Anything but an object is skipped. */
  object(member: (key: string) => void): void {
    this.#container('{', '}', () => {
      if (this.#peek() !== '"') throw this.#unexpected('a name in quotes');
      const key = this.string() ?? '';
      if (!this.#accept(':')) throw this.#unexpected('a colon');
      member(key);
    });
  }

  /** Calls `item` for each value, to read or skip it. Anything but an array is skipped. */
  array(item: () => void): void {
    this.#container('[', ']', item);
  }

  /** The next value if it is a string, else null. */
  string(): string | null {
    if (this.#peek() !== '"') {
      this.skip();
      return null;
    }
    const token = this.#token(STRING, 'a string with its closing quote');
    try {
      return JSON.parse(token);
    } catch {
      throw new Fault(`the JSON string ${excerpt(token.slice(1, -1))} is damaged.`, this.line);
    }
  }

  /** The next value if it is a number, quoted or not, else NaN. */
  number(): number {
    const next = this.#peek();
    if (next === '"' || next === '{' || next === '[') return Number(this.string() || Number.NaN);
    const token = this.#token(LITERAL, 'a value');
    return plainDecimal(token, 0, token.length, '.') || Number(token);
  }

  skip(): void {
    const next = this.#peek();
    if (next === '{') this.object(() => this.skip());
    else if (next === '"') this.string();
    else if (next !== '[') this.#token(LITERAL, 'a value');
    else {
      this.array(() => {
        this.#match(LITERAL_RUN);
        this.skip();
      });
    }
  }

  end(): void {
    if (this.#peek() !== '') throw this.#unexpected('the end of the file');
  }

  #container(open: string, close: string, item: () => void): void {
    if (!this.#accept(open)) {
      this.skip();
      return;
    }
    if (++this.#depth > MAX_DEPTH) throw new Fault('the JSON is nested too deeply.', this.line);
    while (!this.#accept(close)) {
      item();
      if (!this.#accept(',') && this.#peek() !== close) throw this.#unexpected(`"," or "${close}"`);
    }
    this.#depth--;
  }

  #accept(character: string): boolean {
    const found = this.#peek() === character;
    if (found) this.#at++;
    return found;
  }

  /** The next character that is not white space, or '' at the end. */
  #peek(): string {
    for (;;) {
      this.#refill();
      const next = this.#text.charAt(this.#at);
      if (next === '\n') this.line++;
      else if (next !== ' ' && next !== '\t' && next !== '\r') return next;
      this.#at++;
    }
  }

  /** Keeps more text ahead than the longest token, so that no token is split. */
  #refill(): void {
    while (this.#text.length - this.#at < LOOKAHEAD) {
      const next = this.#pieces.next();
      if (next.done) return;
      this.#text = [this.#text.slice(this.#at), next.value].join('');
      this.#at = 0;
    }
  }

  #match(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    const found = pattern.test(this.#text);
    if (found) this.#at = pattern.lastIndex;
    return found;
  }

  #token(pattern: RegExp, expected: string): string {
    const start = this.#at;
    if (!this.#match(pattern)) throw this.#unexpected(expected);
    return this.#text.slice(start, this.#at);
  }

  #unexpected(expected: string): Fault {
    const found = this.#text.slice(this.#at, this.#at + 20);
    const cause = found
      ? `the JSON is damaged: expected ${expected} at ${excerpt(found)}.`
      : 'the JSON is cut off. Copy or save the capture again.';
    return new Fault(cause, this.line);
  }
}

import type { Protocol } from 'devtools-protocol';
import type { Rewriter, Served } from '../../../game/intercept.ts';
import { withinGame } from '../../../game/place.ts';
import { readerWithin } from '../../../measure/code/codebase.ts';
import { type Read, Script } from '../../../measure/code/script.ts';
import type { CostlyFunction } from '../result.ts';
import { functionAt } from './function-at.ts';

const ANONYMOUS = '(anonymous)';
const LONGEST_TEXT = 200;
/** Only an engine in one file is longer. It takes seconds to parse, and its methods keep their names. */
const MOST_PARSED = 1e6;

export type Named = Omit<CostlyFunction, 'msPerFrame' | 'share'>;

/** Keeps a game's scripts as they are served, and changes none. */
export class Sources implements Rewriter {
  readonly #origin: string;
  readonly #read: Read;
  readonly #served = new Map<string, { bytes: Buffer; mapUrl: string | undefined }>();
  readonly #scripts = new Map<string, Script>();

  constructor(gameUrl: string, read: Read = readerWithin(new URL(gameUrl).origin)) {
    this.#origin = new URL(gameUrl).origin;
    this.#read = read;
  }

  async rewrite({ url, mapUrl, read }: Served): Promise<undefined> {
    this.#served.set(url, { bytes: await read(), mapUrl });
  }

  /** A function of a profile as its author wrote it, as far as that can be found. */
  async find(callFrame: Protocol.Runtime.CallFrame): Promise<Named> {
    const { url, functionName, lineNumber, columnNumber } = callFrame;
    const name = functionName.slice(0, LONGEST_TEXT) || ANONYMOUS;
    const position = { line: lineNumber + 1, column: columnNumber + 1 };
    const served = this.#served.get(url);
    if (!served) {
      const file = withinGame(url, this.#origin).replace(/^\//, '').slice(0, LONGEST_TEXT);
      return { name, file: file || 'code made as the game ran', ...position, isEngine: false };
    }
    const script = this.#scripts.get(url) ?? new Script(url, served.bytes);
    this.#scripts.set(url, script);
    await script.loadMap(this.#read, served.mapUrl);
    const { source, text } = script.sourceAt(script.offsetOf(position, false));
    const { isMapped, ...place } = source;
    if (!isMapped && functionName) return { name, ...place };
    const original = text ?? (await this.#read(`${this.#origin}/${place.file}`));
    const written =
      original && original.length < MOST_PARSED ? functionAt(original, place) : undefined;
    return { name: written?.slice(0, LONGEST_TEXT) ?? name, ...place };
  }
}

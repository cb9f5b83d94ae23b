import { isUtf8 } from 'node:buffer';
import {
  FlattenMap,
  isIgnored,
  originalPositionFor,
  sourceContentFor,
  type TraceMap,
} from '@jridgewell/trace-mapping';
import convert from 'convert-source-map';
import type { Source } from './code.ts';
import { type Edit, Edited } from './edits.ts';
import { instrument, type Registry } from './instrument.ts';
import { isLibraryScript, isLibrarySource } from './library.ts';
import { Lines, type Position } from './lines.ts';
import { partsOfPage } from './page.ts';
import { namesOf, scriptNameOf } from './source-names.ts';

/** How the scripts start that `looplab fix` adds to a game. They keep time, and hold no game. */
const OWN_SCRIPT = /^\s*\/\*! LoopLab\b/;

/** Gives the text at an address of the game's, or nothing if it cannot be had. */
export type Read = (url: string) => Promise<string | undefined>;

/** One script or page of a game: as it was served, as it is rewritten, and as it was written. */
export class Script {
  readonly file: string;
  readonly isLibrary: boolean;
  /** Why some or all of it was left as it is. */
  failure: string | undefined;
  readonly #url: string;
  readonly #encoding: BufferEncoding;
  readonly #served: Lines;
  #edited: Edited;
  #editedLines: Lines | undefined;
  #map: TraceMap | undefined;
  #names = new Map<string, string>();
  #mapping: Promise<void> | undefined;

  constructor(url: string, bytes: Buffer) {
    this.#url = url;
    this.file = scriptNameOf(url);
    this.isLibrary = isLibraryScript(this.file);
    // Either way, every byte that is not edited goes back out as it came in.
    this.#encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
    this.#served = new Lines(bytes.toString(this.#encoding));
    this.#edited = new Edited(this.#served.text, []);
  }

  rewrite(isPage: boolean, registry: Registry): Buffer {
    const { text } = this.#served;
    const { scripts, seals } = isPage
      ? partsOfPage(text)
      : { scripts: [{ start: 0, end: text.length }], seals: [] };
    const edits = scripts.flatMap(({ start, end }): Edit[] => {
      if (OWN_SCRIPT.test(text.slice(start, end))) return [];
      try {
        return instrument(text.slice(start, end), start, registry);
      } catch (error) {
        this.failure = String(error);
        return [];
      }
    });
    this.#edited = new Edited(text, [...edits, ...seals.map((seal) => ({ ...seal, text: '' }))]);
    return Buffer.from(this.#edited.text, this.#encoding);
  }

  get edited(): Edited {
    return this.#edited;
  }

  /** Takes what `rewrite` made of the same text before. */
  set edited(edited: Edited) {
    this.#edited = edited;
  }

  /** Where a place in a stack lies in the text that was served. */
  offsetOf(position: Position, wasRewritten: boolean): number {
    if (!wasRewritten) return this.#served.offsetOf(position);
    this.#editedLines ??= new Lines(this.#edited.text);
    return this.#edited.sourceOffset(this.#editedLines.offsetOf(position));
  }

  positionOf(offset: number): Position {
    return this.#served.positionOf(offset);
  }

  /** The files of the game's own that it was made from: by its map, or else itself. */
  originals(): { file: string; text: string }[] {
    const map = this.#map;
    if (this.isLibrary || OWN_SCRIPT.test(this.#served.text)) return [];
    if (!map) return [{ file: this.file, text: this.#served.text }];
    return map.resolvedSources.flatMap((source) => {
      const [file, text] = [this.#names.get(source), sourceContentFor(map, source)];
      if (!file || text === null) return [];
      return isLibrarySource(file) || isIgnored(map, source) ? [] : { file, text };
    });
  }

  /** A map that no comment or header names may still lie beside its script. */
  loadMap(read: Read, header: string | undefined): Promise<void> {
    const load = async (): Promise<void> => {
      const named = [
        ...this.#served.text.matchAll(/[#@] sourceMappingURL=([^\s*'"`]+)\s*(\*\/\s*)?$/g),
      ].at(-1)?.[1];
      const url = new URL(header ?? named ?? `${new URL(this.#url).pathname}.map`, this.#url).href;
      const isInline = url.startsWith('data:');
      const json = isInline
        ? convert.fromComment(`//# sourceMappingURL=${url}`).toJSON()
        : await read(url);
      if (!json) return;
      const map = FlattenMap(json, isInline ? this.#url : url);
      const hasText = (index: number): boolean => typeof map.sourcesContent?.[index] === 'string';
      this.#names = namesOf(map.resolvedSources.map((url, at) => ({ url, hasText: hasText(at) })));
      this.#map = map;
    };
    // A broken map is as good as none.
    this.#mapping ??= load().catch(() => undefined);
    return this.#mapping;
  }

  /** Where an offset in the served text was written, with the text of that file. */
  sourceAt(offset: number): { source: Source; text: string | undefined } {
    const position = this.#served.positionOf(offset);
    const map = this.#map;
    const found =
      map && originalPositionFor(map, { line: position.line, column: position.column - 1 });
    const file = found?.source && this.#names.get(found.source);
    if (!map || !found?.source || !file) {
      const source = { file: this.file, ...position, isEngine: this.isLibrary, isMapped: false };
      return { source, text: this.#served.text };
    }
    const isEngine = this.isLibrary || isLibrarySource(file) || isIgnored(map, found.source);
    return {
      source: { file, line: found.line, column: found.column + 1, isEngine, isMapped: true },
      text: sourceContentFor(map, found.source) ?? undefined,
    };
  }
}

import { createHash } from 'node:crypto';
import type { Rewriter, Served } from '../../game/intercept.ts';
import { type Place, withinGame } from '../../game/place.ts';
import { MOST_SCRIPTS, STEP_BITS } from '../instruments/state/marks.ts';
import { type Code, placeKey, type Source } from './code.ts';
import type { FunctionFacts } from './function-facts.ts';
import { type Rewrite, Rewrites } from './rewrites.ts';
import { type Read, Script } from './script.ts';
import type { Shape } from './shape.ts';

/** Babylon.js whole, the largest engine in use, is 8 MB. */
const MAX_SCRIPT_MB = 40;
const READ_TIMEOUT_MS = 20_000;

interface ServedScript {
  address: string;
  script: Script;
  mapUrl: string | undefined;
  rewritten: Buffer | undefined;
}

interface ScriptOffset {
  entry: ServedScript;
  offset: number;
}

/** The scripts of one game. Each is rewritten once, and served from memory in every later run. */
export class Codebase implements Rewriter {
  readonly code: Code = { sites: {}, places: {}, files: {}, ownFunctions: [], unread: [] };
  readonly #origin: string;
  readonly #read: Read;
  readonly #entries = new Map<string, Promise<ServedScript>>();
  readonly #steps = new Map<number, ScriptOffset & { shape: Shape }>();
  readonly #numbers = new Set<number>();
  readonly #rewrites: Rewrites;
  /** Functions that are not yet known to be the game's own or an engine's. */
  readonly #unsorted: (ScriptOffset & { id: number; facts: FunctionFacts })[] = [];

  constructor(
    gameUrl: string,
    read: Read = readerWithin(new URL(gameUrl).origin),
    rewrites: Rewrites = new Rewrites(),
  ) {
    this.#read = read;
    this.#rewrites = rewrites;
    this.#origin = new URL(gameUrl).origin;
  }

  async rewrite(served: Served): Promise<Buffer | undefined> {
    const url = withinGame(served.url, this.#origin).replace(/#.*/, '');
    const entry = this.#entries.get(url) ?? this.#take(served);
    this.#entries.set(url, entry);
    return (
      await entry.catch((error: unknown) => {
        // The run that asked for it has ended. The next one will ask again.
        this.#entries.delete(url);
        throw error;
      })
    ).rewritten;
  }

  /** Adds to `code` where these steps, their callers and other places were written. */
  async resolve(
    found: { sites: number[]; callers: Place[]; places: Place[] },
    wasRewritten: boolean,
  ): Promise<void> {
    const { sites, places, ownFunctions } = this.code;
    for (const id of found.sites) {
      const step = this.#steps.get(id);
      if (step) sites[id] ??= { source: await this.#sourceOf(step, true), shape: step.shape };
    }
    for (const [list, needsText] of [
      [found.callers, true],
      [found.places, false],
    ] as const) {
      for (const [key, place] of new Map(list.map((one) => [placeKey(one), one]))) {
        const entry = await this.#entries.get(place.url)?.catch(() => undefined);
        const offset = entry?.script.offsetOf(place, wasRewritten) ?? 0;
        if (entry) places[key] = await this.#sourceOf({ entry, offset }, needsText);
      }
    }
    for (const spot of this.#unsorted.splice(0)) {
      const { isEngine, file, line } = await this.#sourceOf(spot, false);
      if (isEngine) continue;
      ownFunctions.push(spot.id);
      this.code.functions ??= {};
      this.code.functions[spot.id] = { ...spot.facts, file, line };
    }
  }

  async #take({ url, isPage, mapUrl, read }: Served): Promise<ServedScript> {
    const bytes = await read();
    const script = new Script(url, bytes);
    const address = withinGame(url, this.#origin).replace(/#.*/, '');
    const entry: ServedScript = { address, script, mapUrl, rewritten: undefined };
    this.code.scripts = [...(this.code.scripts ?? []), address];
    if (bytes.length > MAX_SCRIPT_MB * 1e6) {
      script.failure = `it is over the limit of ${MAX_SCRIPT_MB} MB`;
    } else if (this.#numbers.size >= MOST_SCRIPTS) {
      script.failure = `it comes after the limit of ${MOST_SCRIPTS} scripts`;
    } else {
      entry.rewritten = this.#rewrite(entry, bytes, isPage);
    }
    if (script.failure) this.code.unread.push(`${script.file} (${script.failure})`);
    return entry;
  }

  #rewrite(entry: ServedScript, bytes: Buffer, isPage: boolean): Buffer {
    const { script } = entry;
    const digest = createHash('sha1').update(bytes).digest();
    // A script's number comes from its text, so that its steps have the same in another hosting.
    let number = digest.readUInt16BE() % MOST_SCRIPTS;
    while (this.#numbers.has(number)) number = (number + 1) % MOST_SCRIPTS;
    this.#numbers.add(number);

    const key = [digest.toString('hex'), number, isPage, script.isLibrary].join();
    const rewrite = this.#rewrites.of(key, () => this.#rewriteAnew(script, isPage, number));
    script.edited = rewrite.edited;
    script.failure = rewrite.failure;
    for (const [id, step] of rewrite.steps) this.#steps.set(id, { entry, ...step });
    for (const [id, one] of rewrite.functions) this.#unsorted.push({ id, entry, ...one });
    return rewrite.bytes;
  }

  #rewriteAnew(script: Script, isPage: boolean, number: number): Rewrite {
    const steps: Rewrite['steps'] = new Map();
    const functions: Rewrite['functions'] = new Map();
    const bytes = script.rewrite(isPage, {
      addStep: (offset, shape) => {
        if (steps.size === 2 ** STEP_BITS) throw new RangeError(`it has over ${steps.size} writes`);
        const id = (number << STEP_BITS) + steps.size;
        steps.set(id, { offset, shape });
        return id;
      },
      addFunction: (offset, facts) => {
        if (script.isLibrary) return undefined;
        const id = this.#rewrites.nextFunctionNumber();
        functions.set(id, { offset, facts });
        return id;
      },
    });
    return { bytes, edited: script.edited, failure: script.failure, steps, functions };
  }

  async #sourceOf(
    { entry: { address, script, mapUrl }, offset }: ScriptOffset,
    needsText: boolean,
  ): Promise<Source> {
    await script.loadMap(this.#read, mapUrl);
    const { source, text } = script.sourceAt(offset);
    const { files } = this.code;
    if (needsText && !Object.hasOwn(files, source.file)) {
      files[source.file] = text ?? (await this.#read(`${this.#origin}/${source.file}`)) ?? '';
    }
    return { ...source, served: { url: address, ...script.positionOf(offset) } };
  }
}

/** The game's text must not lead this process to any address but the game's own. */
export function readerWithin(origin: string): Read {
  return async (url) => {
    if (new URL(url).origin !== origin) return undefined;
    const options = { redirect: 'error', signal: AbortSignal.timeout(READ_TIMEOUT_MS) } as const;
    const response = await fetch(url, options).catch(() => undefined);
    const isFile = response?.ok && !response.headers.get('content-type')?.includes('html');
    return isFile ? response.text() : undefined;
  };
}

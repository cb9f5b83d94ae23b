import type { Browser, Devtools } from '../../game/browser.ts';
import { covered, difference, type Spans, union } from './spans.ts';

/** Our page scripts go by names that start with this, so that they are not taken for the game. */
const OWN_PREFIX = 'looplab-';
export const OWN_SCRIPT = `${OWN_PREFIX}explorer`;
/** Each script has this much of one number line, which is more than a string can hold. */
const SCRIPT_ROOM = 2 ** 32;
/** A shorter script with no address is one of the driver's questions. */
const SHORTEST_NAMELESS = 300;

/** A browser whose pages count the blocks of code that they run, from their first script on. */
export function counting(browser: Browser): Browser {
  return {
    open: async () => {
      const page = await browser.open();
      // A tab that has been used keeps its compiled scripts, which have no counters, until this.
      await page.devtools.send('HeapProfiler.collectGarbage');
      await page.devtools.send('Profiler.enable');
      await page.devtools.send('Profiler.startPreciseCoverage', {
        callCount: true,
        detailed: true,
      });
      return page;
    },
    close: () => browser.close(),
  };
}

/** Lays a game's scripts out on one number line, so that its runs can be compared. */
export class CodeMap {
  readonly #starts = new Map<string, number>();

  /** Where a script starts, unless it is not the game's. */
  place(url: string, length: number): number | undefined {
    const path = /^https?:/.test(url) && URL.canParse(url) ? new URL(url).pathname : '';
    if (url.startsWith(OWN_PREFIX) || (!path && length < SHORTEST_NAMELESS)) return undefined;
    // The scripts in one page share its address, and differ in length.
    const name = `${path} ${length}`;
    if (!this.#starts.has(name)) this.#starts.set(name, this.#starts.size * SCRIPT_ROOM);
    return this.#starts.get(name);
  }
}

/** Reads which code one page runs. */
export class CodeReader {
  readonly #devtools: Devtools;
  readonly #map: CodeMap;
  readonly #starts = new Map<string, number | undefined>();
  /** Whether each function has run, by where it starts. */
  readonly #functions = new Map<number, boolean>();
  #everRan: Spans = [];
  /** The whole of each function that ran since the last reading. */
  #active: Spans[] = [];

  constructor(devtools: Devtools, map: CodeMap) {
    this.#devtools = devtools;
    this.#map = map;
  }

  /** Whether every function has run, and every branch of those that are running now. */
  get hasRunAll(): boolean {
    return (
      [...this.#functions.values()].every(Boolean) &&
      this.#active.every((whole) => difference(whole, this.#everRan).length === 0)
    );
  }

  /** The code that has run since the last reading. */
  async read(): Promise<Spans> {
    const { result } = await this.#devtools.send('Profiler.takePreciseCoverage');
    let ran: Spans = [];
    this.#active = [];
    for (const { scriptId, url, functions } of result) {
      const ranges = functions.flatMap((one) => one.ranges);
      // A script is first reported when it has run, with the range of its whole text first.
      if (!this.#starts.has(scriptId))
        this.#starts.set(scriptId, this.#map.place(url, ranges[0]?.endOffset ?? 0));
      const start = this.#starts.get(scriptId);
      if (start === undefined) continue;
      ran = union(
        ran,
        covered(ranges).map((offset) => start + offset),
      );
      for (const { startOffset, endOffset, count } of functions.flatMap(
        (one) => one.ranges[0] ?? [],
      )) {
        const [from, to] = [start + startOffset, start + endOffset];
        this.#functions.set(from, count > 0 || this.#functions.get(from) === true);
        if (count > 0) this.#active.push([from, to]);
      }
    }
    this.#everRan = union(this.#everRan, ran);
    return ran;
  }
}

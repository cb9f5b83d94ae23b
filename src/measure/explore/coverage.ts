import type { Browser, Devtools } from '../../game/browser.ts';
import { covered, type Spans, union } from './spans.ts';

/** The name that the explorer's page script goes by, so that it is not taken for the game. */
export const OWN_SCRIPT = 'looplab-explorer';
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

  /** Returns a function that gives the code which a page has run since it was last called. */
  reader(devtools: Devtools): () => Promise<Spans> {
    const starts = new Map<string, number | undefined>();
    return async () => {
      const { result } = await devtools.send('Profiler.takePreciseCoverage');
      return result.reduce((ran: Spans, { scriptId, url, functions }) => {
        const ranges = functions.flatMap((one) => one.ranges);
        // A script is first reported when it has run, with the range of its whole text first.
        if (!starts.has(scriptId))
          starts.set(scriptId, this.#place(url, ranges[0]?.endOffset ?? 0));
        const start = starts.get(scriptId);
        if (start === undefined) return ran;
        return union(
          ran,
          covered(ranges).map((offset) => start + offset),
        );
      }, []);
    };
  }

  #place(url: string, length: number): number | undefined {
    const path = /^https?:/.test(url) && URL.canParse(url) ? new URL(url).pathname : '';
    if (url === OWN_SCRIPT || (!path && length < SHORTEST_NAMELESS)) return undefined;
    // The scripts in one page share its address, and differ in length.
    const name = `${path} ${length}`;
    if (!this.#starts.has(name)) this.#starts.set(name, this.#starts.size * SCRIPT_ROOM);
    return this.#starts.get(name);
  }
}

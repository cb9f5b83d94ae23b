import { z } from 'zod';
import type { Browser, Devtools } from './browser.ts';
import { type Conduct, conductSchema } from './conduct.ts';
import type { InputEvent, InputScript } from './input.ts';
import { inputSender } from './input-sender.ts';
import { noProblems, type Problems, watchProblems, watchRequests } from './traffic.ts';
import { type Visit, visit } from './visit.ts';
import { type Await, watchdog } from './watchdog.ts';

/** Requests that the page script cannot see, such as imports, are waited for this often. */
const EARLY_STRIDE_MS = 50;
const STRIDE_MS = 250;
const EARLY_MS = 500;
/** Long enough that a game which skips frames has drawn one. */
const EXPOSURE_MS = 100;
const PICTURE_WIDTH = 640;

const side = z.number().min(1).max(4096);
const boxSchema = z.object({ x: z.number(), y: z.number(), width: side, height: side });

/** Where a game runs. Every run of it has this in common. */
export interface Venue {
  browser: Browser;
  url: string;
  isFenced: boolean;
  signal: AbortSignal;
}

/** Loads the game in a fresh page, with time standing still, and closes it once `use` is done. */
export async function withRun<Value>(
  venue: Venue,
  how: Visit & { input: InputScript },
  use: (run: Run) => Promise<Value>,
): Promise<Value> {
  venue.signal.throwIfAborted();
  const page = await venue.browser.open();
  try {
    const run = new Run(page.devtools, venue);
    await run.load(how, how.input);
    return await use(run);
  } finally {
    await page.close();
  }
}

/** One playing of a game, in virtual time and faster than real time. */
export class Run {
  nowMs = 0;
  /** The page has tried to leave, and time moves no further. */
  hasLeft = false;
  readonly problems: Problems = noProblems();
  readonly devtools: Devtools;
  readonly #url: string;
  readonly #answered: Await;
  readonly #quiet: () => Promise<void>;
  readonly #send: (event: InputEvent) => Promise<unknown>;
  #events: InputEvent[] = [];

  constructor(devtools: Devtools, { url, isFenced, signal }: Venue) {
    this.devtools = devtools;
    this.#url = url;
    this.#answered = watchdog(devtools, signal);
    this.#quiet = watchRequests(devtools);
    this.#send = inputSender(devtools);
    watchProblems(devtools, url, isFenced, this.problems);
  }

  async load(how: Visit, { viewport, events }: InputScript): Promise<void> {
    const { devtools } = this;
    const metrics = { ...viewport, deviceScaleFactor: 1, mobile: false };
    await this.#answered(devtools.send('Emulation.setDeviceMetricsOverride', metrics));
    await this.#answered(devtools.send('Emulation.setFocusEmulationEnabled', { enabled: true }));
    await this.#settled(visit(devtools, this.#url, how));
    this.schedule(events);
  }

  /** Adds input, which is sent as its time comes. */
  schedule(events: InputEvent[]): void {
    this.#events = [...this.#events, ...events].sort((a, b) => a.atMs - b.atMs);
  }

  /** Moves time on. Unless it is `onShow`, what is drawn meanwhile need not reach the screen. */
  async playUntil(endMs: number, onShow: boolean = false): Promise<void> {
    const events = this.#events;
    while (this.nowMs < endMs && !this.hasLeft) {
      const strideMs = this.nowMs < EARLY_MS ? EARLY_STRIDE_MS : STRIDE_MS;
      const untilMs = Math.min(endMs, this.nowMs + strideMs, events[0]?.atMs ?? Infinity);
      const reachedMs = await this.#evaluate(`__looplab.advance(${untilMs}, ${onShow})`);
      if (typeof reachedMs === 'number') this.nowMs = reachedMs;
      else this.hasLeft = true;
      for (let event = events[0]; event && event.atMs <= this.nowMs; event = events[0]) {
        await this.#settled(this.#send(event));
        events.shift();
      }
    }
  }

  /** Plays on to `atMs`, and gives a JPEG of that moment as a `data:` URL. */
  async photograph(atMs: number): Promise<string> {
    await this.playUntil(atMs - EXPOSURE_MS);
    await this.playUntil(atMs, true);
    const box = boxSchema.parse(await this.#evaluate('__looplab.pictureBox()'));
    const clip = { ...box, scale: Math.min(1, PICTURE_WIDTH / box.width) };
    const { data } = await this.#settled(
      this.devtools.send('Page.captureScreenshot', { format: 'jpeg', quality: 80, clip }),
    );
    return `data:image/jpeg;base64,${data}`;
  }

  /** The answers of the instruments in every window, frame and worker of the game. */
  ask<Answer>(question: string, schema: z.ZodType<Answer>): Promise<Answer[]> {
    return this.#read(`__looplab.ask(${JSON.stringify(question)})`, z.array(schema));
  }

  conduct(): Promise<Conduct> {
    return this.#read('__looplab.conduct()', conductSchema);
  }

  /** As JSON text, which crosses the protocol many times faster than an object. */
  async #read<Value>(expression: string, schema: z.ZodType<Value>): Promise<Value> {
    const json = await this.#evaluate(`JSON.stringify(${expression})`);
    return this.#answered(
      Promise.resolve(json).then((text) => schema.parse(JSON.parse(String(text)))),
    );
  }

  #evaluate(expression: string): Promise<unknown> {
    const request = { expression, awaitPromise: true, returnByValue: true };
    return this.#settled(
      this.devtools.send('Runtime.evaluate', request).then(({ result, exceptionDetails }) => {
        if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
        return result.value;
      }),
    );
  }

  async #settled<Value>(work: Promise<Value>): Promise<Value> {
    const answer = await this.#answered(work);
    await this.#quiet();
    return answer;
  }
}

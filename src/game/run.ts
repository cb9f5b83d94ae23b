import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { type Browser, BrowserLost, type Devtools, type Page } from './browser.ts';
import {
  diagnosticsSchema,
  type HostDiagnostics,
  joinDiagnostics,
  type Unfollowed,
} from './diagnostics.ts';
import type { Environment } from './environment.ts';
import { evaluate } from './evaluate.ts';
import { madeUpFor } from './fallbacks.ts';
import type { Overlay } from './game.ts';
import { inputSender } from './input/sender.ts';
import type { InputEvent, InputScript } from './input.ts';
import { withinGame } from './place.ts';
import { FOREIGN_FRAME_BINDING, type Halt, REAL_FRAME_BINDING, type SeedPlan } from './plan.ts';
import { RealFrames } from './real-frames.ts';
import { Requests } from './requests.ts';
import type { DevtoolsTarget } from './targets.ts';
import { noProblems, type Problems, watchProblems } from './traffic.ts';
import { type Visit, visit } from './visit.ts';
import { type Await, GameStopped, watchdog } from './watchdog.ts';

/** Loads that the page script cannot see, such as imports, end at the next multiple of this. */
const STRIDE_MS = 250;
const EARLY_STRIDE_MS = 50;
const EARLY_MS = 500;
const LONGEST_ADDRESS = 200;
const LONGEST_LOAD_MS = 120_000;
const PULSE_MS = 1000;

const haltSchema: z.ZodType<Halt> = z.object({
  nowMs: z.number(),
  why: z.enum(['still', 'loading', 'slow', 'left']),
});

/** Where a game runs. Every run of it has this in common. */
export interface BrowserSession {
  browser: Browser;
  url: string;
  overlay?: Overlay | undefined;
  environment?: Environment | undefined;
  /** Gives every run the random values of another game. */
  seeds?: SeedPlan | undefined;
  isFenced: boolean;
  signal: AbortSignal;
  /** How long its page may be silent before it is taken to hang. */
  hangTimeoutMs?: number;
}

/** Loads the game in a fresh page, with time standing still, and closes it once `use` is done. */
export async function withRun<Value>(
  session: BrowserSession,
  how: Visit & { input: InputScript },
  use: (run: Run) => Promise<Value>,
): Promise<Value> {
  session.signal.throwIfAborted();
  const page = await session.browser.open();
  try {
    const run = new Run(page, session);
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
  /** Waits for a command of `devtools`, unless the game hangs or the run is stopped. */
  readonly answered: Await;
  readonly #page: Page;
  readonly #session: BrowserSession;
  readonly #frames: RealFrames;
  readonly #requests = new Requests();
  readonly #foreignFrames: Unfollowed[] = [];
  readonly #loadedScripts: string[] = [];
  readonly #send: (event: InputEvent) => Promise<unknown>;
  #events: InputEvent[] = [];

  constructor(page: Page, session: BrowserSession) {
    const { devtools } = page;
    this.#page = page;
    this.#frames = new RealFrames(page);
    this.devtools = devtools;
    this.#session = session;
    this.answered = watchdog(devtools, session.signal, session.hangTimeoutMs);
    this.#send = inputSender(devtools);
  }

  async load(how: Visit, { viewport, events }: InputScript): Promise<void> {
    const { devtools } = this;
    await this.answered(
      Promise.all([
        this.#page.setViewport(viewport),
        // With this, the page stays visible to itself while its frames are paused.
        devtools.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      ]).then(() => this.#frames.pause()),
    );
    const watch = {
      requests: this.#requests,
      onTarget: (target: DevtoolsTarget) => this.#watch(target),
    };
    const { url, overlay, environment, seeds } = this.#session;
    const plan = { ...how.plan, seeds };
    const keepsCache = this.#page.sharesScripts([how.rewriter, overlay, environment]);
    const whole = { ...how, plan, overlay, environment, keepsCache };
    await this.#untilLoaded(visit(devtools, url, whole, watch));
    await this.#settle();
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
      const strideEndMs = (Math.floor(this.nowMs / strideMs) + 1) * strideMs;
      await this.#step(Math.min(endMs, strideEndMs, events[0]?.atMs ?? Infinity), onShow);
      const due = events.splice(0, events.findLastIndex(({ atMs }) => atMs <= this.nowMs) + 1);
      for (const event of due) await this.answered(this.#frames.resumeIfSlow(this.#send(event)));
      if (due.length > 0) await this.#settle();
    }
  }

  /** The answers of the instruments in every window, frame and worker of the game. */
  async ask<Answer>(question: string, schema: z.ZodType<Answer>): Promise<Answer[]> {
    const json = await this.#evaluate(`__looplab.gather(${JSON.stringify(question)})`);
    const parse = async (): Promise<Answer[]> => z.array(schema).parse(JSON.parse(String(json)));
    return this.answered(parse());
  }

  /** Also takes the blocked scripts that the page has made up for out of `problems`. */
  async diagnostics(): Promise<HostDiagnostics> {
    const { lostScripts, blocked } = this.problems;
    const lost = lostScripts.filter((url) => blocked.includes(url));
    const replaced = await this.answered(madeUpFor(this.devtools, lost, this.#loadedScripts));
    this.problems.lostScripts = lostScripts.filter((url) => !replaced.includes(url));
    return joinDiagnostics([
      ...(await this.ask('diagnostics', diagnosticsSchema.partial())),
      {
        unfollowed: this.#foreignFrames,
        abandonedLoads: this.#requests.abandoned.map((url) => this.#within(url)),
      },
    ]);
  }

  /** A large game may load for longer than the watchdog waits, so long as its page answers. */
  async #untilLoaded(loading: Promise<void>): Promise<void> {
    const loaded = loading.then(() => true);
    const giveUpMs = performance.now() + LONGEST_LOAD_MS;
    while (performance.now() < giveUpMs) {
      const pulse = delay(PULSE_MS, undefined, { ref: false })
        .then(() => this.devtools.send('Runtime.evaluate', { expression: '0' }))
        .then(
          () => false,
          (error: unknown) => (error instanceof BrowserLost ? Promise.reject(error) : false),
        );
      if (await this.answered(Promise.race([loaded, pulse]))) return;
    }
    throw new GameStopped(`The game's page had not loaded after ${LONGEST_LOAD_MS / 1000} s.`);
  }

  #watch({ devtools, kind }: DevtoolsTarget): Promise<unknown> {
    // Input finds its way into a frame of another process by what was last painted.
    if (kind === 'iframe') void this.#frames.resumeForGood();
    watchProblems(devtools, this.#session, this.problems);
    devtools.on('Network.responseReceived', ({ type, response: { status, url } }) => {
      if (type === 'Script' && status === 200) this.#loadedScripts.push(url);
    });
    devtools.on('Runtime.bindingCalled', ({ name, payload }) => {
      if (name === REAL_FRAME_BINDING) void this.#frames.resume();
      if (name !== FOREIGN_FRAME_BINDING) return;
      this.#foreignFrames.push({ what: 'frame', url: this.#within(payload) });
    });
    const bindings = [FOREIGN_FRAME_BINDING, REAL_FRAME_BINDING];
    return Promise.all(bindings.map((name) => devtools.send('Runtime.addBinding', { name })));
  }

  #within(url: string): string {
    return withinGame(url, new URL(this.#session.url).origin).slice(0, LONGEST_ADDRESS);
  }

  /** Takes every turn up to `untilMs`, and waits for every load on the way. */
  async #step(untilMs: number, onShow: boolean): Promise<void> {
    for (let why: Halt['why'] = 'loading'; why === 'loading'; ) {
      const requestCount = this.#requests.count;
      await this.answered(onShow ? this.#frames.resume() : this.#frames.pause());
      this.#requests.timeMoves();
      why = await this.#halt(`step(${untilMs}, ${onShow})`);
      this.#requests.timeStops(why === 'loading');
      if (why === 'loading' || this.#requests.count > requestCount) await this.#settle();
    }
  }

  /** Waits until neither the page script nor the browser knows of a load, and none has begun. */
  async #settle(): Promise<void> {
    const requests = this.#requests;
    for (let isQuiet = false; !isQuiet && !this.hasLeft; ) {
      const idleCount = requests.isBusy ? undefined : requests.count;
      const why = await this.#frames.resumeIfSlow(this.#halt('settle()'));
      isQuiet = why === 'still' && requests.count === idleCount;
      await this.answered(requests.progress());
    }
  }

  /** Makes a call on the page's session, as often as it takes. */
  async #halt(call: string): Promise<Halt['why']> {
    for (;;) {
      const { nowMs, why } = haltSchema.parse(await this.#evaluate(`__looplab.${call}`));
      this.nowMs = nowMs;
      this.hasLeft = why === 'left';
      if (why !== 'slow') return why;
    }
  }

  #evaluate(expression: string): Promise<unknown> {
    return this.answered(evaluate(this.devtools, expression));
  }
}

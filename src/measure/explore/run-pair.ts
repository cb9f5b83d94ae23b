import { z } from 'zod';
import { steadyDisplay } from '../../game/display.ts';
import type { InputScript } from '../../game/input.ts';
import { pagePlan } from '../../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../../game/run.ts';
import { Activity } from './activity.ts';
import { CodeMap, CodeReader, counting, OWN_SCRIPT } from './coverage.ts';
import pageScript from './page/main.ts?page-script';
import { outputSchema, type Point, pointSchema, type Ui, uiSchema } from './reports.ts';
import { gapsBetween, type Interval, isStill, type Sample } from './samples.ts';

/**
 * The lowest rate that is checked. It has the fewest frames to pay for, and a screen that counts
 * its frames lasts longest there, so input that waits for one is late enough at every rate.
 */
const EXPLORING_HZ = 30;

export interface ExploredGame {
  session: BrowserSession;
  probes: string[];
  /** Whether to throw `LedOn` if the page only leads to another. */
  followsRedirect: boolean;
}

/** The page went to another of the game's before anything had moved, so that one is the game. */
export class LedOn extends Error {
  readonly url: string;

  constructor(url: string) {
    super(`The page led on to ${url}`);
    this.url = url;
  }
}

/** A run that reports the code which it runs, and what it shows. */
export class SampledRun {
  readonly run: Run;
  readonly code: CodeReader;

  constructor(run: Run, map: CodeMap) {
    this.run = run;
    this.code = new CodeReader(run.devtools, map);
  }

  /** Plays on, and gives all that the game has done since the last sample. */
  async sampleAt(endMs: number, onShow: boolean = false): Promise<Sample> {
    const { run } = this;
    await run.playUntil(endMs, onShow);
    const [outputs, code] = await Promise.all([
      run.ask('output', outputSchema),
      run.answered(this.code.read()),
    ]);
    const sums: Sample['sums'] = new Map();
    for (const [kind, timed] of outputs.flat()) {
      const known = sums.get(kind) ?? new Map<number, number>();
      for (const [atMs, sum] of timed) known.set(atMs, (known.get(atMs) ?? 0) + sum);
      sums.set(kind, known);
    }
    return { activity: new Activity(code, sums.keys()), sums };
  }

  /** What each of the game's windows offers, the outermost first. */
  ui(): Promise<Ui[]> {
    return this.run.ask('ui', uiSchema);
  }

  /** What stood out on the canvas when it was last on show. */
  async shapes(): Promise<Point[]> {
    return (await this.run.ask('shapes', z.array(pointSchema))).flat();
  }
}

/** Runs whose code is to be compared must share a `map`. */
export function withSampledRun<Value>(
  { session, probes }: ExploredGame,
  { input, map }: { input: InputScript; map: CodeMap },
  use: (run: SampledRun) => Promise<Value>,
): Promise<Value> {
  const script = `${pageScript}\n//# sourceURL=${OWN_SCRIPT}\n`;
  const plan = pagePlan(steadyDisplay(EXPLORING_HZ), { settings: probes });
  return withRun(
    { ...session, browser: counting(session.browser) },
    { script, plan, input },
    (run) => use(new SampledRun(run, map)),
  );
}

/** Loads a game twice at once, with the same input, and closes both once `use` is done. */
export async function withRunPair<Value>(
  game: ExploredGame,
  input: InputScript,
  use: (pair: RunPair) => Promise<Value>,
): Promise<Value> {
  const how = { input, map: new CodeMap() };
  let first: SampledRun | undefined;
  let opened: Promise<unknown>[] = [];
  const result: Promise<Value> = new Promise<Value>((resolve, reject) => {
    const join = (run: SampledRun): Promise<Value> => {
      if (first) use(new RunPair(game, run, first)).then(resolve, reject);
      first = run;
      return result;
    };
    const open = (): Promise<unknown> => withSampledRun(game, how, join).catch(reject);
    opened = [open(), open()];
  });
  await Promise.allSettled([result, ...opened]);
  return result;
}

/** Two runs in step. A move is made in one, and the other shows what would have happened anyway. */
export class RunPair {
  readonly tried: SampledRun;
  readonly idle: SampledRun;
  nowMs = 0;
  readonly #game: ExploredGame;
  #hasMoved = false;

  constructor(game: ExploredGame, tried: SampledRun, idle: SampledRun) {
    this.#game = game;
    this.tried = tried;
    this.idle = idle;
  }

  get hasLeft(): boolean {
    return this.tried.run.hasLeft || this.idle.run.hasLeft;
  }

  async advance(durationMs: number, onShow: boolean = false): Promise<Interval> {
    this.nowMs += durationMs;
    const [tried, idle] = await Promise.all([
      this.tried.sampleAt(this.nowMs, onShow),
      this.idle.sampleAt(this.nowMs),
    ]);
    this.#hasMoved ||= !isStill(idle);
    if (this.idle.run.hasLeft && !this.#hasMoved) await this.#followRedirect();
    return { endMs: this.nowMs, tried, idle, gaps: gapsBetween(tried, idle) };
  }

  /** Saves the idle run's work. It catches up if it is needed again. */
  advanceTried(durationMs: number): Promise<Sample> {
    this.nowMs += durationMs;
    return this.tried.sampleAt(this.nowMs);
  }

  async #followRedirect(): Promise<void> {
    const { session, followsRedirect } = this.#game;
    const { leftFor = '' } = await this.idle.run.diagnostics();
    const isWithin = leftFor.startsWith(`${new URL(session.url).origin}/`);
    if (followsRedirect && isWithin && leftFor !== session.url) throw new LedOn(leftFor);
  }
}

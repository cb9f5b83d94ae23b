import type { InputScript } from '../../game/input.ts';
import { CodeMap } from './coverage.ts';
import { type ExploredGame, type SampledRun, withSampledRun } from './sampled-run.ts';
import { gapsBetween, type Interval, isStill, type Sample } from './samples.ts';

/** The page went to another of the game's before anything had moved, so that one is the game. */
export class LedOn extends Error {
  readonly url: string;

  constructor(url: string) {
    super(`The page led on to ${url}`);
    this.url = url;
  }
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

import { eventsOf, type Move, Moves } from './moves.ts';
import { BEAT_MS, PRESS_MS, Trial } from './trial.ts';
import type { Twins } from './twins.ts';

/** How long a page that listens to nothing is given to start listening. */
const DEAF_MS = 6000;
/** How often the likely moves are tried again on a game that keeps changing screens by itself. */
const MOST_PASSES = 5;
/** Two frames, for the picture that buttons are looked for in. */
const EXPOSURE_MS = 70;

/** A move, and the time from which the game takes it. */
export interface Step {
  move: Move;
  atMs: number;
}

/** A step that leads to another screen, which is there at `doneMs`. */
export interface Door extends Step {
  doneMs: number;
}

export interface Control extends Step {
  isSure: boolean;
}

/** What was found on one screen of a game. */
export interface Findings {
  door?: Door;
  /** A move at which the page tried to leave. */
  exit?: Move;
  /** The click that keys need first. */
  focus?: Step;
  controls: Control[];
  /** When the game last changed screens by itself, or else when this one came. */
  readyMs: number;
}

/** Tries moves on the screen that is there at `startMs`, until one leads to another. */
export async function searchScreen(
  twins: Twins,
  startMs: number,
  { cameBy, shunned }: { cameBy: Move | undefined; shunned: Set<string> },
): Promise<Findings> {
  const trial = new Trial(twins, await twins.beat(startMs - BEAT_MS / 3));
  await trial.wait(BEAT_MS / 3);
  return new Search(trial, cameBy, shunned).run();
}

class Search {
  readonly #trial: Trial;
  readonly #cameBy: Move | undefined;
  readonly #shunned: Set<string>;
  readonly #found: Findings;
  /** When each action last came to nothing. */
  readonly #failedMs = new Map<string, number>();

  constructor(trial: Trial, cameBy: Move | undefined, shunned: Set<string>) {
    this.#trial = trial;
    this.#cameBy = cameBy;
    this.#shunned = shunned;
    this.#found = { controls: [], readyMs: trial.twins.nowMs };
  }

  async run(): Promise<Findings> {
    const { twins } = this.#trial;
    const found = this.#found;
    for await (const move of this.#moves()) {
      if (twins.hasLeft) break;
      await this.#try(move);
      if (twins.trial.hasLeft && !twins.control.hasLeft) return { ...found, exit: move };
      if (found.door) break;
    }
    return found;
  }

  get #isPlaying(): boolean {
    return this.#found.controls.some(({ isSure, move }) => isSure && move.role !== 'aim');
  }

  get #isSteered(): boolean {
    return this.#found.controls.some(({ isSure, move }) => isSure && move.role === 'steer');
  }

  /** The cheapest first, and no more guesses once the game is being played. */
  async *#moves(): AsyncGenerator<Move> {
    const trial = this.#trial;
    const { twins } = trial;
    const deafUntilMs = twins.nowMs + DEAF_MS;
    while ((await this.#look()).isDeaf) {
      if (twins.nowMs >= deafUntilMs || twins.hasLeft) return;
      await trial.wait(2 * BEAT_MS);
    }
    await this.#focus();

    for (let pass = 0, fromMs = -1; pass < MOST_PASSES && trial.changedMs > fromMs; pass++) {
      fromMs = twins.nowMs;
      yield* this.#likely(await this.#look());
      if (this.#isPlaying) break;
    }
    if (!this.#isPlaying) {
      await trial.wait(EXPOSURE_MS, true);
      yield* this.#untilPlaying((await this.#look()).guesses(await twins.shapes()));
    }
    // A countdown may have ended by now.
    if (!this.#isPlaying) yield* this.#likely(await this.#look());
    yield* distinct((await this.#look()).controls());
    yield* this.#untilPlaying((await this.#look()).grid());
  }

  /** What started a game often keeps its player alive, so that comes first. */
  #likely(moves: Moves): Move[] {
    const cameBy = this.#cameBy;
    return distinct([...(cameBy?.role === 'confirm' ? [cameBy] : []), ...moves.likely()]);
  }

  *#untilPlaying(moves: Move[]): Generator<Move> {
    for (const move of distinct(moves)) if (!this.#isPlaying) yield move;
  }

  async #look(): Promise<Moves> {
    return new Moves(await this.#trial.twins.offers(), this.#trial.texts);
  }

  async #focus(): Promise<void> {
    const { twins } = this.#trial;
    const move = (await this.#look()).focus();
    if (!move) return;
    this.#found.focus = { move, atMs: twins.nowMs };
    for (const run of [twins.trial, twins.control])
      run.schedule(eventsOf(move, twins.nowMs, PRESS_MS));
    await this.#trial.wait();
    this.#found.readyMs = twins.nowMs;
  }

  async #try(move: Move): Promise<void> {
    const trial = this.#trial;
    const found = this.#found;
    if (this.#shunned.has(move.action)) return;
    if (found.controls.some((one) => one.isSure && one.move.action === move.action)) return;
    const wasPlaying = this.#isPlaying;
    if (!wasPlaying) found.readyMs = Math.max(found.readyMs, trial.changedMs);
    const atMs = this.#soonestMs(move);
    this.#failedMs.set(move.action, trial.twins.nowMs);

    const answer = await trial.press(move);
    const isHidden = wasPlaying && answer.before.apart.size > 0 && !this.#isSteered;
    if (move.role === 'steer' && isHidden && answer.grade !== 'sure') {
      // What it did may be lost in what went before, and steering does no harm.
      return void found.controls.push({ move, atMs, isSure: await trial.repeats(move, answer) });
    }
    if (answer.grade === 'none') return;
    let isSure = answer.grade === 'sure';
    if (move.role === 'start' || move.role === 'guess' || move.role === 'confirm') {
      if (wasPlaying && answer.grade === 'noted') return;
      const { kind, tookMs } = await trial.watch(answer);
      if (kind === 'nothing') return;
      if (kind === 'pause') return void (await trial.press(move));
      const opens = kind === 'replacement' || (kind === 'addition' && !wasPlaying);
      if (opens || (move.role === 'start' && isSure && !wasPlaying && !this.#cameBy)) {
        found.door = { move, atMs, doneMs: atMs + Math.max(tookMs, BEAT_MS) };
        return;
      }
      if (move.role !== 'confirm' || (wasPlaying && move.action === 'Enter')) return;
    }
    if (answer.grade === 'noted') return;
    isSure ||= await trial.repeats(move, answer);
    found.controls.push({ move, atMs, isSure });
  }

  /** The time from which a move that works now would have worked. */
  #soonestMs({ action }: Move): number {
    const failedMs = this.#failedMs.get(action) ?? -1;
    const { stirredMs, twins } = this.#trial;
    const times = [this.#found.readyMs, stirredMs, twins.nowMs];
    return Math.ceil((times.find((timeMs) => timeMs > failedMs) ?? twins.nowMs) / 100) * 100;
  }
}

function distinct(moves: Move[]): Move[] {
  return moves.filter((move, at) => moves.findIndex(({ action }) => action === move.action) === at);
}

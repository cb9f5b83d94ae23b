import { eventsOf, isSameMove, type Move, Moves } from './moves.ts';
import type { Outcome } from './outcome.ts';
import { type Answer, PRESS_MS, Trial } from './trial.ts';
import { BEAT_MS, type Twins } from './twins.ts';

/** How long a page that listens to nothing is given to start listening. */
const DEAF_MS = 6000;
/** How often a search starts over on a game that keeps changing screens by itself. */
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
  /** A move at which the page tried to leave, or the game shut down. */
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
      const hasQuit = move.role === 'guess' && (await this.#look()).isDeaf;
      if (hasQuit || (twins.trial.hasLeft && !twins.control.hasLeft))
        return { ...found, exit: move };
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

    for (let pass = 1; ; pass++) {
      const fromMs = twins.nowMs;
      const isStale = (): boolean =>
        pass < MOST_PASSES && !this.#isPlaying && trial.course.changedMs > fromMs;
      yield* this.#likely(await this.#look());
      if (isStale()) continue;
      for await (const move of this.#lessLikely()) {
        if (isStale()) break;
        yield move;
      }
      if (!isStale()) return;
    }
  }

  async *#lessLikely(): AsyncGenerator<Move> {
    const trial = this.#trial;
    if (!this.#isPlaying) {
      await trial.wait(EXPOSURE_MS, true);
      const shapes = await trial.twins.shapes();
      yield* this.#untilPlaying((await this.#look()).guesses(shapes, trial.course.isLively));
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
    const isKnown = found.controls.some((one) => one.isSure && one.move.action === move.action);
    const isShunned = [...this.#shunned].some((action) => isSameMove(action, move.action));
    // One direction that works speaks for the others.
    if (isKnown || isShunned || (move.role === 'steer' && this.#isSteered)) return;
    if (!this.#isPlaying) found.readyMs = Math.max(found.readyMs, trial.course.changedMs);
    const pressedMs = trial.twins.nowMs;
    const atMs = this.#soonestMs(move);
    this.#failedMs.set(move.action, pressedMs);

    const answer = await trial.press(move);
    if (this.#mayOpen(move, answer)) {
      // A screen often takes no input until it has finished appearing.
      const doorMs = rounded(Math.min(pressedMs, Math.max(atMs, trial.course.shownMs)));
      const { kind, tookMs } = await trial.watch(answer);
      if (kind === 'nothing') return;
      if (kind === 'pause') return void (await trial.press(move));
      if (this.#opens(move, answer, kind)) {
        found.door = { move, atMs: doorMs, doneMs: doorMs + Math.max(tookMs, BEAT_MS) };
        return;
      }
    }
    if (this.#mayControl(move, answer)) {
      const isSure = answer.grade === 'sure' || (await trial.repeats(move, answer));
      found.controls.push({ move, atMs, isSure });
    }
  }

  /** Whether it is worth waiting to see if a press leads to another screen. */
  #mayOpen({ role, action }: Move, { grade, isUpheaval }: Answer): boolean {
    if (grade === 'none' || role === 'aim') return false;
    if (!this.#isPlaying) return isUpheaval || (role !== 'steer' && role !== 'act');
    // What was steered may have been a menu.
    const mayChoose = role === 'start' || action === 'Enter' || (role === 'confirm' && isUpheaval);
    return mayChoose && grade !== 'noted';
  }

  #opens({ role }: Move, { grade }: Answer, kind: Outcome['kind']): boolean {
    if (kind === 'replacement') return true;
    if (this.#isPlaying) return false;
    return kind === 'addition' || (role === 'start' && grade === 'sure' && !this.#cameBy);
  }

  #mayControl({ role, action }: Move, { grade, held, before }: Answer): boolean {
    if (role === 'start' || role === 'guess' || (action === 'Enter' && this.#isPlaying))
      return false;
    if (grade === 'sure') return true;
    // What steering or looking did may be lost in what went before, and they do no harm.
    const isHidden = this.#isPlaying && before.apart.size > 0;
    if (isHidden && (role === 'steer' || action.startsWith('look:'))) return true;
    // A jump may run no code that the first fall did not.
    if (isHidden && action === 'Space' && grade === 'noted') return true;
    return grade === 'likely' && role !== 'aim' && (role !== 'act' || held.size > 0);
  }

  /** The time from which a move that works now would have worked. */
  #soonestMs({ action }: Move): number {
    const failedMs = this.#failedMs.get(action) ?? -1;
    const { course, twins } = this.#trial;
    return rounded(
      [this.#found.readyMs, course.stirredMs].find((ms) => ms > failedMs) ?? twins.nowMs,
    );
  }
}

/** Up to a tenth of a second, which reads well in a script. */
function rounded(timeMs: number): number {
  return Math.ceil(timeMs / 100) * 100;
}

function distinct(moves: Move[]): Move[] {
  return moves.filter((move, at) => moves.findIndex(({ action }) => action === move.action) === at);
}

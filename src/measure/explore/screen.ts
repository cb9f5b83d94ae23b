import { type Effect, effectOf } from './effect.ts';
import { isSameMove, type Move } from './moves.ts';
import { findOtherControls, type OtherControls } from './other-controls.ts';
import { lastMoveOf, type Route, routeTo, type Step } from './route.ts';
import type { RunPair } from './run-pair.ts';
import { INTERVAL_MS } from './samples.ts';
import { playsInSteps } from './steps.ts';
import { Tester } from './tester.ts';

/** How long a page that listens to nothing is given to start listening. */
const DEAF_MS = 6000;
/** How often a search starts over on a game that keeps changing screens by itself. */
const MOST_PASSES = 5;
/** Two frames, for the picture that buttons are looked for in. */
const EXPOSURE_MS = 70;
/** Of the moves that the game only noted, so many are kept for what works later. */
const MOST_PREPARATIONS = 4;
/** A script starts to play at most this long before its control was seen to work. */
const MOST_LEAD_MS = 2500;

/** How the search of one screen ended. `route` leads to where the next one starts, or the play. */
export type Findings = { route: Route } & (
  | { end: 'control'; control: Move; others: OtherControls; size: number }
  | { end: 'next-screen' | 'runs-parted' | 'nothing' }
  | { end: 'not-listening'; isMoving: boolean }
);

/** Tries moves on the screen that `route` leads to, until one is a control or leads to another. */
export async function searchScreen(pair: RunPair, route: Route): Promise<Findings> {
  return new Search(await Tester.start(pair, route.readyMs), route).run();
}

class Search {
  readonly #tester: Tester;
  readonly #route: Route;
  readonly #cameBy: Move | undefined;
  /** When each action was last tried in vain. */
  readonly #failedMs = new Map<string, number>();
  /** Moves that the game took, though they led nowhere. */
  readonly #preparations: Move[] = [];
  #hasPressedKey = false;
  #hasSteered = false;
  #hasStepped = false;

  constructor(tester: Tester, route: Route) {
    this.#tester = tester;
    this.#route = structuredClone(route);
    this.#cameBy = lastMoveOf(route);
  }

  async run(): Promise<Findings> {
    const [tester, route] = [this.#tester, this.#route];
    const { pair, history } = tester;
    const settled = await this.#settleDoubt();
    if (settled) return settled;
    const stepping = route.stepping.find(({ role }) => role === 'steer') ?? route.stepping[0];
    if (stepping && route.steppingTest === 'due') {
      route.steppingTest = 'done';
      const isPlay = await playsInSteps(tester, stepping);
      return isPlay ? this.#controlledBy(stepping, route) : { end: 'runs-parted', route };
    }
    if (!(await this.#waitForListeners())) {
      return { end: 'not-listening', route, isMoving: history.isMoving };
    }
    await this.#focus();
    for await (const move of this.#moves()) {
      if (pair.hasLeft) break;
      const findings = this.#isAvoided(move) ? undefined : await this.#try(move);
      if (findings) return findings;
    }
    if (this.#hasUntestedSteps)
      return { end: 'runs-parted', route: { ...route, steppingTest: 'due' } };
    const acting =
      stepping ?? (route.steps.at(-1)?.purpose === 'motion' ? this.#cameBy : undefined);
    const isPlay = acting && !pair.hasLeft && (await tester.isWholeGame());
    return isPlay ? this.#controlledBy(acting, route) : { end: 'nothing', route };
  }

  /** Tries a doubted move again, before any other and after the moment at which the runs parted. */
  async #settleDoubt(): Promise<Findings | undefined> {
    const [tester, route] = [this.#tester, this.#route];
    if (!route.doubted) return undefined;
    const { move, fromMs } = route.doubted;
    route.doubted = undefined;
    while (tester.pair.nowMs < fromMs) await tester.rest();
    const findings = await this.#try(move, true);
    if (findings) return findings;
    route.avoided.push(move);
    if (this.#hasUntestedSteps) route.steppingTest = 'due';
    return undefined;
  }

  get #hasUntestedSteps(): boolean {
    return this.#route.stepping.length > 0 && this.#route.steppingTest !== 'done';
  }

  #isAvoided(move: Move): boolean {
    return this.#route.avoided.some((one) => isSameMove(one, move));
  }

  async #waitForListeners(): Promise<boolean> {
    const tester = this.#tester;
    const untilMs = tester.pair.nowMs + DEAF_MS;
    while (!(await tester.choices()).isListening) {
      if (tester.pair.nowMs >= untilMs || tester.pair.hasLeft) return false;
      await tester.rest(2 * INTERVAL_MS);
    }
    if (tester.pair.nowMs > untilMs - DEAF_MS) this.#route.readyMs = tester.pair.nowMs;
    return true;
  }

  async #focus(): Promise<void> {
    const tester = this.#tester;
    const move = (await tester.choices()).focus();
    if (!move) return;
    this.#route.steps.push({ move, atMs: tester.pair.nowMs, purpose: 'preparation' });
    await tester.make(move, 'both');
    this.#route.readyMs = tester.pair.nowMs;
  }

  /** The likeliest first, and from the start again when the game changes screens by itself. */
  async *#moves(): AsyncGenerator<Move> {
    const { pair, history } = this.#tester;
    for (let pass = 1; pass <= MOST_PASSES; pass++) {
      const fromMs = pair.nowMs;
      const isStale = (): boolean => pass < MOST_PASSES && history.changedScreenMs > fromMs;
      if (this.#route.steppingTest !== 'done') yield* this.#likely();
      if (this.#hasUntestedSteps) return;
      for await (const move of isStale() ? [] : this.#lessLikely()) {
        if (isStale()) break;
        yield move;
      }
      if (!isStale()) return;
    }
  }

  async *#likely(): AsyncGenerator<Move> {
    const tester = this.#tester;
    const choices = await tester.choices();
    // What started a game often keeps its player alive, so that comes first.
    const likely = choices.likely();
    const cameBy = this.#cameBy;
    const confirm = likely.find(
      (one) => one.role === 'confirm' && cameBy && isSameMove(one, cameBy),
    );
    const first = this.#route.steps.at(-1)?.purpose === 'motion' ? cameBy : confirm;
    yield* distinct(first ? [first, ...likely] : likely);
    yield* (await tester.choices()).looking();
    // A cursor may have to be moved to the item that starts the game.
    for (const move of this.#route.stepping.length > 0 ? choices.steering(3, 2) : []) {
      yield move;
      if (this.#preparations.at(-1) === move) yield* this.#untaken(choices.confirms());
    }
  }

  async *#lessLikely(): AsyncGenerator<Move> {
    const tester = this.#tester;
    await tester.rest(EXPOSURE_MS, true);
    const choices = await tester.choices();
    yield* choices.sliders();
    yield* distinct(choices.guesses(await tester.pair.tried.shapes(), tester.history.isMoving));
    // A countdown may have ended by now, or a key that changed nothing have started the game.
    yield* this.#untaken(distinct([...choices.likely(), ...choices.steering(3, 2)]));
    yield* choices.grid('middle');
    yield* [...choices.aiming(), ...choices.gestures(), ...distinct(choices.acting())];
    yield* (await tester.choices()).grid('sides');
  }

  /** Leaves out those that are known to act in steps. */
  #untaken(moves: Move[]): Move[] {
    return moves.filter((move) => !this.#route.stepping.some((one) => isSameMove(one, move)));
  }

  async #try(move: Move, isBeyondDoubt: boolean = false): Promise<Findings | undefined> {
    const [tester, route] = [this.#tester, this.#route];
    const { pair, history } = tester;
    if (route.stepping.length === 0 && history.changedScreenMs > route.readyMs) {
      route.readyMs = history.changedScreenMs;
      // On this screen they may do something else.
      this.#preparations.length = 0;
    }
    const pressedMs = pair.nowMs;
    const soonestMs = this.#soonestMs(move);
    const { showedNewMs, didNewMs } = history;
    const isRepeat = this.#cameBy !== undefined && isSameMove(this.#cameBy, move);
    const hasFailed = this.#failedMs.has(move.action);
    const mayBeAnyKey = !this.#hasPressedKey && this.#cameBy?.role !== 'steer';
    this.#failedMs.set(move.action, pressedMs);
    this.#hasPressedKey ||= isKey(move);
    this.#hasSteered ||= move.role === 'steer';

    const effect = await effectOf(tester, move, { isRepeat, mayBeAnyKey });
    if (pair.tried.run.hasLeft && !pair.idle.run.hasLeft) return this.#avoid(move);
    // Runs also part through what an earlier step led to, and through anything that runs on real time.
    const isDoubtful = this.#hasStepped || !(effect.ranNewCode || isRepeat);
    if ((effect.type === 'control' || effect.type === 'motion') && isDoubtful && !isBeyondDoubt) {
      const fromMs = this.#hasStepped ? 0 : pressedMs + move.forMs;
      return { end: 'runs-parted', route: { ...route, doubted: { move, fromMs } } };
    }
    switch (effect.type) {
      case 'none':
        return undefined;
      case 'noted':
      case 'step':
        return this.#noteTaken(move, effect);
      case 'pause':
        return this.#avoid(move);
      case 'control': {
        const startMs = Math.max(soonestMs, Math.min(pressedMs - MOST_LEAD_MS, didNewMs));
        return this.#controlledBy(move, this.#prepared(startMs, this.#preparations));
      }
      default: {
        // A screen often takes no input until it has finished appearing.
        const atMs = Math.min(pressedMs, Math.max(soonestMs, showedNewMs));
        const before = this.#prepared(atMs, hasFailed || isRepeat ? this.#preparations : []);
        const purpose = effect.type === 'screen' ? 'screen' : 'motion';
        return beyond(before, { move, purpose }, effect.tookMs);
      }
    }
  }

  #noteTaken(move: Move, { type, isOver }: Effect): Findings | undefined {
    const { stepping } = this.#route;
    const isStep = type === 'step' && move.role !== 'aim';
    const mayStart = move.role === 'confirm' || move.role === 'start' || move.role === 'guess';
    this.#hasStepped ||= type === 'step';
    const isNew = !this.#preparations.some((one) => isSameMove(one, move));
    if (isStep || (mayStart && isNew)) this.#preparations.push(move);
    if (isStep && !stepping.some((one) => isSameMove(one, move))) stepping.push(move);
    // It may have opened a menu over the game, in which steering would then move a cursor.
    const hidesSteering = isStep && move.role !== 'steer' && !this.#hasSteered && isKey(move);
    return isOver && !hidesSteering ? undefined : this.#avoid(move);
  }

  #avoid(move: Move): Findings {
    this.#route.avoided.push(move);
    return { end: 'runs-parted', route: this.#route };
  }

  async #controlledBy(control: Move, route: Route): Promise<Findings> {
    const { size } = this.#tester.last.activity;
    const others = await findOtherControls(this.#tester, control, (move) => this.#isAvoided(move));
    if (!others.leaving) return { end: 'control', route, control, others, size };
    return beyond(route, { move: others.leaving.move, purpose: 'screen' }, others.leaving.tookMs);
  }

  /** The route so far, and then `moves` in a row from `fromMs`. */
  #prepared(fromMs: number, moves: Move[]): Route {
    const steps = moves.slice(-MOST_PREPARATIONS).map((move, at): Step => {
      return { move, atMs: rounded(fromMs) + at * INTERVAL_MS, purpose: 'preparation' };
    });
    const readyMs = rounded(fromMs) + steps.length * INTERVAL_MS;
    return { ...this.#route, steps: [...this.#route.steps, ...steps], readyMs };
  }

  /** The time from which a move that works now would have worked. */
  #soonestMs({ action }: Move): number {
    const failedMs = this.#failedMs.get(action) ?? -1;
    const { history, pair } = this.#tester;
    return [this.#route.readyMs, history.didNewMs].find((ms) => ms > failedMs) ?? pair.nowMs;
  }
}

/** The screen that a step leads to, if it is taken as soon as `route` is ready. */
function beyond({ steps, readyMs }: Route, step: Omit<Step, 'atMs'>, tookMs: number): Findings {
  const doneMs = readyMs + Math.max(tookMs, step.move.forMs + 100);
  return {
    end: 'next-screen',
    route: routeTo([...steps, { ...step, atMs: readyMs }], rounded(doneMs)),
  };
}

/** Up to a tenth of a second, which reads well in a script. */
function rounded(timeMs: number): number {
  return Math.ceil(timeMs / 100) * 100;
}

function isKey({ action }: Move): boolean {
  return /^\w+$/.test(action);
}

function distinct(moves: Move[]): Move[] {
  return moves.filter((move, at) => moves.findIndex(({ action }) => action === move.action) === at);
}

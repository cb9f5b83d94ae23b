import { type Effect, effectOf } from './effect.ts';
import { isSameMove, type Move } from './moves.ts';
import { movesToTry } from './order.ts';
import { findOtherControls, type OtherControls } from './other-controls.ts';
import { hasUntestedSteps, lastMoveOf, type Route, routeTo, type Step } from './route.ts';
import type { RunPair } from './run-pair.ts';
import { INTERVAL_MS } from './samples.ts';
import { playsInSteps } from './steps.ts';
import { Tester } from './tester.ts';

/** How long a page that listens to nothing is given to start listening. */
const DEAF_MS = 6000;
/** Of the moves that the game only noted, so many are kept for what works later. */
const MOST_PREPARATIONS = 4;
/** A script starts to play at most this long before its control was seen to work. */
const MOST_LEAD_MS = 2500;

/** How the search of one screen ended. `route` leads to where the next one starts, or the play. */
export type Findings = { route: Route } & (
  | { end: 'control'; control: Move; others: OtherControls; size: number }
  | { end: 'next-screen' | 'runs-parted' | 'not-listening' | 'nothing' }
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
  /** Moves that may start a game, and that seemed to do nothing. */
  readonly #confirms: Move[] = [];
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
      // A game that stands still after a move has been shut down by it.
      return { end: this.#cameBy && !history.isMoving ? 'nothing' : 'not-listening', route };
    }
    await this.#focus();
    for await (const move of movesToTry(tester, route)) {
      if (pair.hasLeft) break;
      const findings = this.#isAvoided(move) ? undefined : await this.#try(move);
      if (findings) return findings;
    }
    if (hasUntestedSteps(route))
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
    if (hasUntestedSteps(route)) route.steppingTest = 'due';
    return undefined;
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
    // A key may have started the game without so much as running new code.
    const unnoticed = hasFailed && this.#preparations.length === 0 ? this.#confirms : [];
    const preparations = [...unnoticed, ...this.#preparations];
    // Runs also part through what an earlier step led to, and through anything that runs on real time.
    const isDoubtful = this.#hasStepped || !(effect.ranNewCode || isRepeat);
    if ((effect.type === 'control' || effect.type === 'motion') && isDoubtful && !isBeyondDoubt) {
      const fromMs = this.#hasStepped ? 0 : pressedMs + move.forMs;
      const again = this.#hasStepped ? route : this.#prepared(route.readyMs, preparations);
      return { end: 'runs-parted', route: { ...again, doubted: { move, fromMs } } };
    }
    switch (effect.type) {
      case 'none':
        if (move.role === 'confirm' && !hasFailed) this.#confirms.push(move);
        return undefined;
      case 'noted':
      case 'step':
        return this.#noteTaken(move, effect);
      case 'pause':
        return this.#avoid(move);
      case 'control': {
        const startMs = Math.max(soonestMs, Math.min(pressedMs - MOST_LEAD_MS, didNewMs));
        return this.#controlledBy(move, this.#prepared(startMs, preparations));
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
    // The runs have parted, so the screen may have changed by itself, or through an earlier move.
    return {
      end: 'runs-parted',
      route: { ...route, doubted: { move: others.leaving, fromMs: 0 } },
    };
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

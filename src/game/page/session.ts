import type { ForeignClock, HostDiagnostics, Unfollowed } from '../diagnostics.ts';
import type { PagePlan } from '../plan.ts';
import type { Receivers } from './broadcasts.ts';
import { Clock, type Turn } from './clock.ts';
import { Loads } from './loads.ts';
import { afterPromises, nextTask, realDelay } from './real.ts';
import { Seeds } from './seeds.ts';
import type { WorkerIdentity } from './workers/identity.ts';
import { type Message, PAGE, type Realm, type Report } from './workers/protocol.ts';
import { MessageRouter } from './workers/router.ts';

/** A player would rather see the game go on. */
const PLAY_TIMEOUT_MS = 3000;

/** One run of the game in one realm: a window with the frames in it, or a worker. */
export class Session {
  readonly plan: PagePlan;
  readonly clock: Clock;
  readonly loads: Loads;
  readonly router: MessageRouter;
  readonly seeds: Seeds;
  /** Called at the start of each frame with the time since the last, and at its end. */
  readonly beforeFrame: ((elapsedMs: number) => void)[] = [];
  readonly afterFrame: (() => void)[] = [];
  /** Called after each frame, timer and message. */
  readonly afterTurn: ((turn: Turn) => void)[] = [];
  /** Elements whose CSS or Web Animations moved on at the start of this frame. */
  readonly animated = new Set<Element>();
  readonly foreignClocks = new Set<ForeignClock>();
  readonly unfollowed: Unfollowed[] = [];
  readonly unrewritten = new Set<string>();
  readonly receivers: Receivers = new Map();
  readonly dialogs = new Set<string>();
  leftFor: string | undefined;
  /** Whether anyone will look at the picture. If not, WebGL need not draw it. */
  onShow = true;
  /** Runs one task of the game's, and all the promises that it settles. */
  perform = (task: () => void): Promise<void> => {
    try {
      task();
    } catch (error) {
      reportError(error);
    }
    // A load that ended inside a turn would do so in one run and not in the next.
    return afterPromises();
  };
  /** Is paused for costly work of our own inside such a task, where tasks are timed. */
  stopwatch: { pause(): void; resume(): void } | undefined;
  readonly #answerers: [question: string, answer: () => unknown][] = [];
  #lastFrameMs: number;

  /** `report` takes what this realm has to tell the page. */
  constructor(
    plan: PagePlan,
    { realm, startMs }: WorkerIdentity = { realm: PAGE, startMs: 0 },
    report: (report: Report, from: Realm) => void = () => undefined,
  ) {
    this.plan = plan;
    this.clock = new Clock(plan.display, startMs);
    this.loads = new Loads(this.clock, plan.mode === 'play' ? PLAY_TIMEOUT_MS : Infinity);
    this.router = new MessageRouter(realm, report);
    this.seeds = new Seeds(realm === PAGE ? plan.seeds : undefined);
    this.#lastFrameMs = startMs;
    if (plan.display.hasNoLoad && realm === PAGE) {
      this.afterTurn.push(() => {
        this.clock.nowMs = this.clock.turnStartMs;
      });
    }
    this.answer('diagnostics', () => this.#diagnostics());
  }

  /** Lets an instrument answer a question that the driver puts with `Run.ask`. */
  answer(question: string, answer: () => unknown): void {
    this.#answerers.push([question, answer]);
  }

  /** The answers of this realm alone. */
  ask(question: string): unknown[] {
    return this.#answerers.filter(([name]) => name === question).map(([, answer]) => answer());
  }

  askAsJson(question: string): string[] {
    return this.ask(question).map((answer) => JSON.stringify(answer ?? null));
  }

  /** Runs this realm towards `untilMs`, but not past a load. */
  async advance(untilMs: number, onShow: boolean): Promise<void> {
    this.onShow = onShow;
    while (!this.loads.isBusy && (await this.takeNext(untilMs)));
  }

  /** Takes the next timer or frame. If there is none by `limitMs`, moves on to then, and says so. */
  async takeNext(limitMs: number): Promise<boolean> {
    const turn = this.clock.nextTurn(limitMs);
    if (!turn) return false;
    this.router.chain = 0;
    await this.#take(turn);
    return true;
  }

  takeMessage(message: Message): Promise<void> {
    return this.#take(this.clock.turnFor(() => this.router.deliver(message)));
  }

  async #take(turn: Turn): Promise<void> {
    const { isFrame, tasks } = turn;
    if (isFrame) {
      this.animated.clear();
      for (const listener of this.beforeFrame) listener(this.clock.nowMs - this.#lastFrameMs);
      this.#lastFrameMs = this.clock.nowMs;
    }
    for (const task of tasks) await this.perform(task);
    if (isFrame) for (const listener of this.afterFrame) listener();
    for (const listener of this.afterTurn) listener(turn);
    const isDelayed = isFrame && this.router.realm === PAGE && this.plan.realDelayMs > 0;
    await (isDelayed ? realDelay(this.plan.realDelayMs) : nextTask());
  }

  #diagnostics(): HostDiagnostics {
    return {
      foreignClocks: [...this.foreignClocks],
      unfollowed: this.unfollowed,
      abandonedLoads: [...this.loads.abandoned],
      unrewritten: [...this.unrewritten],
      dialogs: [...this.dialogs],
      leftFor: this.leftFor,
      seeds: this.router.realm === PAGE ? [...this.seeds.taken] : undefined,
    };
  }
}

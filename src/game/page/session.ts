import type { Conduct, ForeignClock } from '../conduct.ts';
import type { PagePlan } from '../plan.ts';
import { Clock, type Turn } from './clock.ts';
import { Loads } from './loads.ts';
import { nextTask, realDelay, realNow } from './real.ts';

/** `advance` answers at least this often, so that silence means a game that hangs. */
const ANSWER_WITHIN_MS = 500;
const LARGE_CANVAS_AREA = 300 * 150;

/** One run of the game, shared by its window and the frames in it. */
export class Session {
  readonly plan: PagePlan;
  readonly clock: Clock;
  readonly loads = new Loads();
  /** Called at the start of each frame with the time since the last, and at its end. */
  readonly beforeFrame: ((elapsedMs: number) => void)[] = [];
  readonly afterFrame: (() => void)[] = [];
  /** Called after each frame and each timer. */
  readonly afterTurn: (() => void)[] = [];
  /** Elements whose CSS or Web Animations moved on at the start of this frame. */
  readonly animated = new Set<Element>();
  readonly foreignClocks = new Set<ForeignClock>();
  readonly dialogs = new Set<string>();
  leftFor: string | undefined;
  /** Whether anyone will look at the picture. If not, WebGL need not draw it. */
  onShow = true;
  readonly #answerers: [question: string, answer: () => unknown][] = [];
  #lastFrameMs = 0;

  constructor(plan: PagePlan) {
    this.plan = plan;
    this.clock = new Clock(plan.display);
  }

  /** Runs the game towards `untilMs`. Returns the time reached, or `null` if the page has left. */
  async advance(untilMs: number, onShow: boolean): Promise<number | null> {
    const answerAtMs = realNow() + ANSWER_WITHIN_MS;
    this.onShow = onShow;
    while (this.leftFor === undefined && realNow() < answerAtMs) {
      if (this.loads.next) {
        await this.loads.next;
        await nextTask();
        continue;
      }
      const turn = this.clock.nextTurn(untilMs);
      if (!turn) break;
      await this.#take(turn);
    }
    return this.leftFor === undefined ? this.clock.nowMs : null;
  }

  /** The part of the page worth a picture: its one large canvas, or else all that is in view. */
  pictureBox(): Pick<DOMRect, 'x' | 'y' | 'width' | 'height'> {
    const large = [...document.querySelectorAll('canvas')]
      .map((canvas) => canvas.getBoundingClientRect())
      .filter(
        ({ width, height }) =>
          width * height >= LARGE_CANVAS_AREA && width <= innerWidth && height <= innerHeight,
      );
    const { x, y, width, height } =
      (large.length === 1 && large[0]) || new DOMRect(0, 0, innerWidth, innerHeight);
    return { x: x + scrollX, y: y + scrollY, width, height };
  }

  /** Lets an instrument answer a question that the driver puts with `Run.ask`. */
  answer(question: string, answer: () => unknown): void {
    this.#answerers.push([question, answer]);
  }

  ask(question: string): unknown[] {
    return this.#answerers.filter(([name]) => name === question).map(([, answer]) => answer());
  }

  conduct(): Conduct {
    return {
      foreignClocks: [...this.foreignClocks],
      dialogs: [...this.dialogs],
      leftFor: this.leftFor,
    };
  }

  async #take({ isFrame, tasks }: Turn): Promise<void> {
    if (isFrame) {
      this.animated.clear();
      for (const listener of this.beforeFrame) listener(this.clock.nowMs - this.#lastFrameMs);
      this.#lastFrameMs = this.clock.nowMs;
    }
    for (const task of tasks) {
      try {
        task();
      } catch (error) {
        reportError(error);
      }
      await nextTask();
    }
    if (isFrame) for (const listener of this.afterFrame) listener();
    for (const listener of this.afterTurn) listener();
    if (isFrame && this.plan.dawdleMs > 0) await realDelay(this.plan.dawdleMs);
  }
}

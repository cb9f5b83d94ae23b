import type { PagePlan } from '../plan.ts';
import type { ForeignClock, Trace } from '../trace.ts';
import { Clock, type Turn } from './clock.ts';
import { Loads } from './loads.ts';
import { nextTask, realDelay, realNow } from './real.ts';
import { Recorder } from './recorder.ts';

/** `advance` answers at least this often, so that silence means a game that hangs. */
const ANSWER_WITHIN_MS = 500;
const LARGE_CANVAS_AREA = 300 * 150;

/** One run of the game, shared by its window and the frames in it. */
export class Session {
  readonly plan: PagePlan;
  readonly clock: Clock;
  readonly recorder: Recorder;
  readonly loads = new Loads();
  /** Called at the start of each frame with the time since the last, and at its end. */
  readonly beforeFrame: ((elapsedMs: number) => void)[] = [];
  readonly afterFrame: (() => void)[] = [];
  readonly foreignClocks = new Set<ForeignClock>();
  readonly dialogs = new Set<string>();
  readonly failedProbes = new Map<string, string>();
  leftFor: string | undefined;
  /** Whether anyone will look at the picture. If not, WebGL need not draw it. */
  onShow = true;
  #lastFrameMs = 0;

  constructor(plan: PagePlan) {
    this.plan = plan;
    this.clock = new Clock(plan.display);
    this.recorder = new Recorder(this.clock);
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

  trace(): Trace {
    return {
      tracks: this.recorder.tracks(),
      foreignClocks: [...this.foreignClocks],
      dialogs: [...this.dialogs],
      leftFor: this.leftFor,
      failedProbes: [...this.failedProbes].map(([probe, reason]) => ({ probe, reason })),
    };
  }

  async #take({ isFrame, tasks }: Turn): Promise<void> {
    if (isFrame) {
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
    this.recorder.endPicture();
    if (isFrame && this.plan.dawdleMs > 0) await realDelay(this.plan.dawdleMs);
  }
}

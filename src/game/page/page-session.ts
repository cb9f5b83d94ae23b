import type { Halt, PagePlan } from '../plan.ts';
import { nextTask, realNow, realTimer } from './real.ts';
import { Session } from './session.ts';
import { WorkerScheduler } from './workers/scheduler.ts';

/** The page answers at least this often, so that silence means a game that hangs. */
const ANSWER_WITHIN_MS = 500;

/** The session of the game's window, which the driver calls. It moves time on for every realm. */
export class PageSession extends Session {
  readonly #workers = new WorkerScheduler(this);
  #answerAtMs = 0;
  #settledLoads = 0;

  constructor(plan: PagePlan) {
    super(plan, undefined, (report, from) => this.#workers.hear(report, from));
    this.answer('diagnostics', () => ({ unfollowed: this.#workers.unfollowed }));
  }

  /** Runs the whole game towards `untilMs`, but not past the start of a load. */
  async step(untilMs: number, onShow: boolean): Promise<Halt> {
    this.onShow = onShow;
    this.#answerAtMs = realNow() + ANSWER_WITHIN_MS;
    while (await this.#deliverDue()) {
      if (this.#isLoading || this.loads.count > this.#settledLoads) return this.#halt('loading');
      const limitMs = Math.min(untilMs, this.#workers.dueMs);
      const isOver = !(await this.takeNext(limitMs)) && this.#workers.dueMs > untilMs;
      if (isOver) return this.#halt('still');
    }
    return this.#haltNow('slow');
  }

  /** With time standing still, waits for loads and for all that they set off. */
  async settle(): Promise<Halt> {
    this.#answerAtMs = realNow() + ANSWER_WITHIN_MS;
    await nextTask();
    while (await this.#deliverDue()) {
      if (!this.#isLoading) {
        this.#settledLoads = this.loads.count;
        await nextTask();
        return this.#halt('still');
      }
      await this.#wait(this.loads.isBusy ? [this.loads.ended()] : []);
    }
    return this.#haltNow('slow');
  }

  /** The answers of every realm, as JSON text, which crosses the protocol many times faster. */
  async gather(question: string): Promise<string> {
    return `[${[...this.askAsJson(question), ...(await this.#workers.ask(question))]}]`;
  }

  get #isLoading(): boolean {
    return this.loads.isBusy || this.#workers.isLoading;
  }

  /** Takes the turns of the messages and workers that are due. False if it is time to answer. */
  async #deliverDue(): Promise<boolean> {
    while (this.leftFor === undefined && realNow() < this.#answerAtMs) {
      if (this.#workers.isBusy) {
        await this.#wait([]);
        continue;
      }
      const next = this.#workers.next();
      if (!next) return true;
      if (next !== 'started') await this.takeMessage(next);
    }
    return false;
  }

  /** Waits for any of `events`, a worker's report, or the time to answer. */
  #wait(events: Promise<void>[]): Promise<void> {
    return new Promise((resolve) => {
      const cancel = realTimer(resolve, Math.ceil(this.#answerAtMs - realNow()));
      void Promise.race([...events, this.#workers.nextReport()])
        .then(cancel)
        .then(resolve);
    });
  }

  /** Workers get the time first: what ends while it stands still must find them at this moment. */
  async #halt(why: Halt['why']): Promise<Halt> {
    this.#workers.makeAllDue();
    this.#answerAtMs = realNow() + ANSWER_WITHIN_MS;
    if (!(await this.#deliverDue())) return this.#haltNow('slow');
    return this.#haltNow(this.#isLoading ? 'loading' : why);
  }

  #haltNow(why: Halt['why']): Halt {
    this.#workers.releaseSilent();
    return { nowMs: this.clock.nowMs, why: this.leftFor === undefined ? why : 'left' };
  }
}

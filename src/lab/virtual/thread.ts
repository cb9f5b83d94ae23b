import type { Cancel } from '../../loop/index.ts';

/** A span in which a thread stands still while the clock runs on. */
export interface Freeze {
  fromMs: number;
  toMs: number;
}

interface Task {
  dueMs: number;
  run(): void;
}

/** A virtual thread: it runs one task at a time, and its time moves only by waiting or working. */
export class Thread {
  /** The true time inside the current task, and between tasks the end of the last one. */
  nowMs = 0;
  /** Processor time used so far. */
  busyMs = 0;
  /** The thread that it has to share a core with. */
  rival: Thread | undefined;
  readonly #freezes: Freeze[];
  /** Soonest first, and in the order of asking among equals. */
  readonly #tasks: Task[] = [];

  constructor(freezes: readonly Freeze[] = []) {
    this.#freezes = merged(freezes);
  }

  /** When the next task can start; `Infinity` if there is none. */
  get nextMs(): number {
    const task = this.#tasks[0];
    return task ? this.runnableAtMs(Math.max(task.dueMs, this.nowMs)) : Infinity;
  }

  at(dueMs: number, run: () => void): Cancel {
    const tasks = this.#tasks;
    const task = { dueMs, run };
    let index = tasks.length;
    for (; index > 0 && (tasks[index - 1] as Task).dueMs > dueMs; index--) {
      tasks[index] = tasks[index - 1] as Task;
    }
    tasks[index] = task;
    return () => {
      if (tasks.includes(task)) tasks.splice(tasks.indexOf(task), 1);
    };
  }

  runNext(): void {
    this.nowMs = this.nextMs;
    this.#tasks.shift()?.run();
  }

  /** Uses the processor. While its rival is working too, each gets half of it. */
  work(costMs: number): void {
    const { rival, nowMs } = this;
    const sharedMs = rival ? Math.min(costMs, Math.max(0, rival.nowMs - nowMs)) : 0;
    if (rival) rival.nowMs += sharedMs;
    this.busyMs += costMs;
    this.nowMs += costMs + sharedMs;
    for (const { fromMs, toMs } of this.#freezes) {
      if (fromMs >= nowMs && fromMs < this.nowMs) this.nowMs += toMs - fromMs;
    }
  }

  /** The first moment, from `timeMs` on, at which the thread is not frozen. */
  runnableAtMs(timeMs: number): number {
    for (const { fromMs, toMs } of this.#freezes) {
      if (timeMs >= fromMs && timeMs < toMs) return toMs;
    }
    return timeMs;
  }
}

/** In order, with none touching another. */
function merged(freezes: readonly Freeze[]): Freeze[] {
  const spans: Freeze[] = [];
  for (const freeze of freezes.toSorted((a, b) => a.fromMs - b.fromMs)) {
    const last = spans.at(-1);
    if (last && freeze.fromMs <= last.toMs) last.toMs = Math.max(last.toMs, freeze.toMs);
    else spans.push({ ...freeze });
  }
  return spans;
}

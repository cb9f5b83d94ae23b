import { createRandom } from '../../scenes/random.ts';
import { Load } from '../load.ts';
import type { MachineEvent, Pc } from '../machine.ts';
import { VirtualHost } from './host.ts';
import { VirtualScreen } from './screen.ts';
import { type Freeze, Thread } from './thread.ts';

/** A thread, what a loop sees of it, and what work costs on it. */
export interface ThreadContext {
  thread: Thread;
  host: VirtualHost;
  load: Load;
}

/** A page and a worker on one machine. The same machine and seed always give the same run. */
export class VirtualPc {
  readonly screen: VirtualScreen;
  readonly page: ThreadContext;
  readonly worker: ThreadContext;
  /** Its frame times already hold every cost. */
  readonly isRecorded: boolean;

  constructor(pc: Pc, seed: number) {
    const context = (frozenBy: MachineEvent['type'][], screen?: VirtualScreen): ThreadContext => {
      const thread = new Thread(freezes(pc, frozenBy));
      const host = new VirtualHost(pc, thread, createRandom(screen ? seed + 1 : seed + 2), screen);
      return { thread, host, load: new Load(pc, seed) };
    };
    this.screen = new VirtualScreen(pc);
    this.isRecorded = pc.frameTimesMs !== undefined;
    this.page = context(['debugger', 'sleep'], this.screen);
    this.worker = context(['sleep']);
    if (pc.cores === 1) {
      this.page.thread.rival = this.worker.thread;
      this.worker.thread.rival = this.page.thread;
    }
  }

  /** Runs the task that comes next on either thread. False if none starts by `endMs`. */
  step(endMs: number): boolean {
    const pageMs = this.page.thread.nextMs;
    const workerMs = this.worker.thread.nextMs;
    if (Math.min(pageMs, workerMs) > endMs) return false;
    (pageMs <= workerMs ? this.page : this.worker).thread.runNext();
    return true;
  }
}

function freezes({ events }: Pc, types: MachineEvent['type'][]): Freeze[] {
  return events.flatMap((event) =>
    'forS' in event && types.includes(event.type)
      ? { fromMs: 1000 * event.atS, toMs: 1000 * (event.atS + event.forS) }
      : [],
  );
}

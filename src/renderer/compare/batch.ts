import { signal } from '@preact/signals';
import { messageOf } from '../../common/input-error.ts';
import type { Experiment } from '../../lab/experiment.ts';
import type { Result } from '../../lab/simulate.ts';
import type { Timeline } from '../../lab/timeline.ts';
import { startJob } from './jobs.ts';

export type BatchStatus = 'running' | 'done' | 'cancelled' | { failure: string };

/** Works out an experiment's lanes in a worker, and keeps what it found while the screen is away. */
export class SimulationBatch {
  readonly status = signal<BatchStatus>('running');
  /** In the order of the lanes, as far as it has come. */
  readonly results = signal<readonly Result[]>([]);
  readonly timelines = signal<readonly Timeline[] | undefined>(undefined);
  readonly experiment: Experiment;
  readonly #withTimelines: boolean;
  #job: AbortController | undefined;

  constructor(experiment: Experiment, { withTimelines }: { withTimelines: boolean }) {
    this.experiment = experiment;
    this.#withTimelines = withTimelines;
  }

  /** Runs what is left of it, until the result is called. */
  start(): () => void {
    if (this.status.peek() === 'running') this.#run();
    return () => this.#job?.abort();
  }

  cancel(): void {
    if (this.status.peek() === 'running') this.#end('cancelled');
  }

  /** Goes on from the run at which it was cancelled, or failed. */
  resume(): void {
    const status = this.status.peek();
    if (status !== 'running' && status !== 'done') this.#run();
  }

  #run(): void {
    const lanes = this.experiment.lanes.slice(this.results.peek().length);
    const withTimelines = this.#withTimelines && !this.timelines.peek();
    const input = { experiment: { ...this.experiment, lanes }, withTimelines };
    this.#job?.abort();
    this.#job = new AbortController();
    this.status.value = 'running';
    startJob('run', input, {
      signal: this.#job.signal,
      onNews: (news) => {
        if ('timelines' in news) this.timelines.value = news.timelines;
        else this.results.value = [...this.results.peek(), news.result];
      },
    }).then(
      () => this.#end('done'),
      (error: unknown) => this.#end({ failure: messageOf(error) }),
    );
  }

  #end(status: BatchStatus): void {
    this.#job?.abort();
    this.status.value = status;
  }
}

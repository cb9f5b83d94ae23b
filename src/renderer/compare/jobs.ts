import { InputError } from '../../common/input-error.ts';
import type { Experiment } from '../../lab/experiment.ts';
import type { LabFile } from '../../lab/files/open.ts';
import type { Result, SimulatedRun } from '../../lab/simulate.ts';
import type { Timeline } from '../../lab/timeline.ts';

/** What the worker can be asked for, and what it sends back on the way. */
export interface Jobs {
  run: {
    input: { experiment: Experiment; withTimelines: boolean };
    news: { timelines: Timeline[] } | { result: Result };
  };
  read: { input: { name: string; bytes: Uint8Array }; news: LabFile };
  trace: { input: readonly SimulatedRun[]; news: string };
}

export type JobRequest = {
  [Name in keyof Jobs]: { job: Name; input: Jobs[Name]['input'] };
}[keyof Jobs];
export type JobReply<News> = { news: News } | { done: true } | { failure: string };

interface JobOptions<News> {
  onNews(news: News): void;
  /** Ends the worker at once, even in the middle of a run. The promise is then left unsettled. */
  signal?: AbortSignal;
  transfer?: Transferable[];
}

/** Does one job on a thread of its own, which lives no longer than the job. */
export function startJob<Name extends keyof Jobs>(
  job: Name,
  input: Jobs[Name]['input'],
  { onNews, signal, transfer = [] }: JobOptions<Jobs[Name]['news']>,
): Promise<void> {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  signal?.addEventListener('abort', () => worker.terminate());
  return new Promise<void>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<JobReply<Jobs[Name]['news']>>) => {
      if ('news' in data) onNews(data.news);
      else if ('done' in data) resolve();
      else reject(new InputError(data.failure));
    };
    worker.onerror = (event) => reject(new Error(event.message || 'The worker could not start.'));
    worker.postMessage({ job, input }, transfer);
  }).finally(() => worker.terminate());
}

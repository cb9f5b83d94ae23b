import { messageOf } from '../../common/input-error.ts';
import { setupOf } from '../../lab/experiment.ts';
import { toTrace } from '../../lab/exports/trace.ts';
import { readLabFile } from '../../lab/files/open.ts';
import { runLoop } from '../../lab/run-loop.ts';
import { horizonMs } from '../../lab/setup.ts';
import { simulateEach } from '../../lab/simulate.ts';
import type { JobReply, JobRequest, Jobs } from './jobs.ts';

function reply(message: JobReply<Jobs[keyof Jobs]['news']>): void {
  postMessage(message);
}

/** Timelines take a moment and are all that playing needs, so they go ahead of the figures. */
async function run({ experiment, withTimelines }: Jobs['run']['input']): Promise<void> {
  const setups = experiment.lanes.map((lane) => setupOf(experiment, lane));
  setups.forEach(horizonMs);
  const timelines = withTimelines ? setups.map(runLoop) : [];
  if (withTimelines) reply({ news: { timelines } });
  for await (const { result } of simulateEach(setups, timelines)) reply({ news: { result } });
}

addEventListener('message', async ({ data: { job, input } }: MessageEvent<JobRequest>) => {
  try {
    if (job === 'run') await run(input);
    else reply({ news: job === 'read' ? readLabFile(input.name, input.bytes) : toTrace(input) });
    reply({ done: true });
  } catch (error) {
    reply({ failure: messageOf(error) });
  }
});

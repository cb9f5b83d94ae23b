import type { VNode } from 'preact';
import { Button } from '../ui/Button.tsx';
import { Note } from '../ui/Note.tsx';
import { Progress } from '../ui/Progress.tsx';
import type { SimulationBatch } from './batch.ts';
import { cancelBatches, resumeBatches } from './batches.ts';

/** How far a batch has come, or why it stopped. Nothing once it is done. */
export function BatchProgress({ batch }: { batch: SimulationBatch }): VNode | null {
  const status = batch.status.value;
  const done = batch.results.value.length;
  const total = batch.experiment.lanes.length;
  if (status === 'done') return null;
  if (status === 'running') {
    const label = `Simulating run ${Math.min(done + 1, total)} of ${total}`;
    return <Progress label={label} share={done / total} onCancel={cancelBatches} />;
  }
  if (status !== 'cancelled') return <Note tone="error">{status.failure}</Note>;
  return (
    <div class="row">
      <span class="spacer">
        Cancelled after {done} of {total} runs.
      </span>
      <Button onClick={resumeBatches}>Continue</Button>
    </div>
  );
}

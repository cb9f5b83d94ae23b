import { computed } from '@preact/signals';
import { crossLanes } from '../../lab/experiment.ts';
import { SimulationBatch } from './batch.ts';
import { experiment, machines, setting } from './state.ts';

export const laneBatch = computed(
  () => new SimulationBatch(experiment.value, { withTimelines: true }),
);
export const scoreboardBatch = computed(() => {
  const everyLane = crossLanes(machines.value.map(({ id }) => id));
  return new SimulationBatch({ ...setting.value, lanes: everyLane }, { withTimelines: false });
});

/** To the user the two batches are one piece of work, which stops and goes on as one. */
export function cancelBatches(): void {
  laneBatch.peek().cancel();
  scoreboardBatch.peek().cancel();
}

export function resumeBatches(): void {
  laneBatch.peek().resume();
  scoreboardBatch.peek().resume();
}

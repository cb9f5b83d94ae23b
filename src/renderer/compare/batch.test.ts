import { expect, test, vi } from 'vitest';
import { FIRST_EXPERIMENT } from '../../lab/experiment.ts';
import { SimulationBatch } from './batch.ts';
import { startJob } from './jobs.ts';

vi.mock('./jobs.ts', () => ({ startJob: vi.fn(() => new Promise(() => {})) }));

function lastJob() {
  const [, input, { onNews, signal }] = vi.mocked(startJob).mock.lastCall;
  return { ...input, onNews, signal };
}

test('a batch goes on from where a change of screen or a cancel stopped it', () => {
  const batch = new SimulationBatch(FIRST_EXPERIMENT, { withTimelines: true });
  const leave = batch.start();
  lastJob().onNews({ timelines: [] });
  lastJob().onNews({ result: 'first' });
  leave();
  expect(lastJob().signal.aborted).toBe(true);

  batch.start();
  expect(lastJob().experiment.lanes).toEqual(FIRST_EXPERIMENT.lanes.slice(1));
  expect(lastJob().withTimelines).toBe(false);
  lastJob().onNews({ result: 'second' });
  batch.cancel();
  batch.start();
  expect(lastJob().signal.aborted).toBe(true);

  batch.resume();
  expect(lastJob().experiment.lanes).toEqual(FIRST_EXPERIMENT.lanes.slice(2));
  expect(batch.results.value).toEqual(['first', 'second']);
});

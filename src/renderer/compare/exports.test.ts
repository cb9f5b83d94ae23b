import { expect, test, vi } from 'vitest';
import { setupOf } from '../../lab/experiment.ts';
import { simulate } from '../../lab/simulate.ts';
import { saveText } from '../ui/saving.ts';
import { cancelBatches, laneBatch, scoreboardBatch } from './batches.ts';
import { canExport, EXPORTS } from './exports.ts';

vi.mock('../ui/saving.ts');

async function finish({ experiment, results, timelines }, count) {
  const lanes = experiment.lanes.slice(0, count);
  const runs = await Promise.all(lanes.map((lane) => simulate(setupOf(experiment, lane))));
  results.value = runs.map(({ result }) => result);
  timelines.value = runs.map(({ timeline }) => timeline);
}

async function exported(label) {
  await EXPORTS.find((kind) => kind.label === label).save();
  return vi.mocked(saveText).mock.lastCall[1]();
}

test('after a cancel, the runs that finished are exported, with no advice from them', async () => {
  cancelBatches();
  expect(canExport.value).toBe(false);
  await finish(laneBatch.value, 2);
  await finish(scoreboardBatch.value, 3);
  expect(canExport.value).toBe(true);

  const rows = JSON.parse(await exported('JSON')).map(({ loop, machine }) => `${loop} ${machine}`);
  expect(rows).toEqual(['naive low-end', 'fixed low-end', 'variable low-end']);
  const report = await exported('Report');
  expect(report).toContain('holds 2 of 6 runs of the lanes: the rest were cancelled');
  expect(report).toContain('<h2>Low-end laptop');
  expect(report).not.toContain('Best here');
});

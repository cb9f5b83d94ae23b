// Each figure here is what the first release gave, as [fps, ticks, stateHash]. Only constant
// steps promise a hash: any other follows the library's smoothing of frame times. That release left
// out the browser's own cost, so these runs do too.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { crossLanes, FIRST_EXPERIMENT, setupOf } from './experiment.ts';
import { toRow } from './exports/rows.ts';
import { readExperiment } from './files/experiment-file.ts';
import { readMachine } from './files/machine-file.ts';
import { Load } from './load.ts';
import { MACHINES } from './machines/index.ts';
import { simulate } from './simulate.ts';

vi.spyOn(Load.prototype, 'browserMs').mockReturnValue(0);

const sample = (kind) => readFileSync(`tests/formats/${kind}-v1.json`);

async function figuresOf(experiment) {
  const runs = await Promise.all(
    experiment.lanes.map((lane) => simulate(setupOf(experiment, lane))),
  );
  const rows = runs.map(({ result }) => toRow(result));
  return rows.map((row) => [row.fps, row.ticks, ...(row.matchesReference ? [row.stateHash] : [])]);
}

test('the first eight presets keep their places and their figures', async () => {
  const ids = MACHINES.slice(0, 8).map(({ id }) => id);
  expect(await figuresOf({ ...FIRST_EXPERIMENT, lanes: crossLanes(ids, ['semi-fixed']) })).toEqual([
    [20.81792, 1199, 'f05ef3cf'],
    [240, 1200, '2b79f4fd'],
    [60, 1200, '2b79f4fd'],
    [143.849948, 1200, '2b79f4fd'],
    [66.655554, 1200, '2b79f4fd'],
    [59.94006, 1199, 'f05ef3cf'],
    [52.793995, 1193, '6c7e039c'],
    [14.615042, 874, '3a1a0c26'],
  ]);
});

test('a version 1 machine keeps its figures', async () => {
  const machines = [{ ...readMachine('a.json', sample('machine')), id: 'a' }];
  expect(await figuresOf({ ...FIRST_EXPERIMENT, machines, lanes: crossLanes(['a']) })).toEqual([
    [54.074385, 1081, '353e3f1b'],
    [50.84153, 1016, '5c781472'],
    [54.074385, 1081],
    [54.590361, 1049, '9d508bda'],
    [4.153495, 84, '3e156642'],
    [63.35508, 1082, '83a3015e'],
  ]);
});

test('a version 1 experiment keeps its figures', async () => {
  expect(await figuresOf(readExperiment('a.json', sample('experiment')))).toEqual([
    [19.175201, 97, '3bbdea36'],
    [51.282051, 102, '5d2a8348'],
    [48.019208, 96],
  ]);
});

// How fast virtual PCs run, and how their cost grows with the length of a run.
import { printTable } from '../src/cli/output.ts';
import { median } from '../src/common/statistics.ts';
import { crossLanes, FIRST_EXPERIMENT, setupOf } from '../src/lab/experiment.ts';
import { readExperiment, writeExperiment } from '../src/lab/files/experiment-file.ts';
import { MAX_EXPERIMENT_BYTES } from '../src/lab/limits.ts';
import type { LoopId } from '../src/lab/loops.ts';
import { MACHINES } from '../src/lab/machines/index.ts';
import { recordedPc } from '../src/lab/recorded.ts';
import { simulate } from '../src/lab/simulate.ts';
import { MODEL_NAMES } from '../src/loop/index.ts';

const LEAST_SPEED_UP = 1000;
/** Ten times the input may cost this many times the time: a sort and the caches add a little. */
const MOST_GROWTH = 15;
/** A refusal may take this share of the time of a short run. */
const MOST_REFUSAL_SHARE = 0.25;
const SECONDS = 60;
const ROUNDS = 3;

async function medianMs(action: () => unknown): Promise<number> {
  const timesMs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const startMs = performance.now();
    await action();
    timesMs.push(performance.now() - startMs);
  }
  return median(timesMs);
}

function judge(held: boolean, text: string): void {
  console.log(`${held ? 'Held' : 'MISSED'}: ${text}`);
  if (!held) process.exitCode = 1;
}

/** The whole of a run: the loop, the scene, the reference, the figures and the diagnoses. */
function run(model: LoopId, machine: string, seconds: number): Promise<unknown> {
  return simulate(setupOf({ ...FIRST_EXPERIMENT, seconds }, { loop: model, machine, options: {} }));
}

/** Opens an experiment that holds a recording, and replays all of it. */
function replayOf(frames: number): () => Promise<unknown> {
  const timesMs = Float64Array.from({ length: frames }, (_, frame) => 7 + (frame % 17) / 4);
  const lane = { loop: 'semi-fixed', machine: 'recorded', options: {} } as const;
  const machines = [recordedPc(lane.machine, 'Recorded', timesMs)];
  const bytes = Buffer.from(writeExperiment({ ...FIRST_EXPERIMENT, machines, lanes: [lane] }));
  return () => simulate(setupOf(readExperiment('bench.json', bytes), lane));
}

function refusal(action: () => unknown): () => Promise<void> {
  return async () => {
    const refused = await Promise.resolve()
      .then(action)
      .then(
        () => false,
        () => true,
      );
    if (!refused) throw new Error('Input past a limit was not refused.');
  };
}

// Warms the compiler up.
for (const { loop, machine } of crossLanes(['office', 'high-end'], MODEL_NAMES)) {
  await run(loop, machine, SECONDS);
}
const rows: string[][] = [];
let slowest = Infinity;
for (const { id } of MACHINES) {
  const row = [id];
  for (const model of MODEL_NAMES) {
    const speedUp = (1000 * SECONDS) / (await medianMs(() => run(model, id, SECONDS)));
    slowest = Math.min(slowest, speedUp);
    row.push(`${Math.round(speedUp).toLocaleString('en')}×`);
  }
  rows.push(row);
}
printTable(['Times real time', ...MODEL_NAMES], rows);
judge(
  slowest >= LEAST_SPEED_UP,
  `the slowest is ${slowest.toFixed(0)}× real time; the target is ${LEAST_SPEED_UP}×.`,
);

const pairs = [
  [
    '300 s and 3,000 s on high-end',
    () => run('semi-fixed', 'high-end', 300),
    () => run('semi-fixed', 'high-end', 3000),
  ],
  ['100,000 and 1,000,000 recorded frames', replayOf(1e5), replayOf(1e6)],
] as const;
for (const [name, short, long] of pairs) {
  const [shortMs, longMs] = [await medianMs(short), await medianMs(long)];
  const growth = longMs / shortMs;
  judge(
    growth <= MOST_GROWTH,
    `${name} take ${shortMs.toFixed(0)} and ${longMs.toFixed(0)} ms, or ${growth.toFixed(1)} times as long.`,
  );
}

const oversized = new Uint8Array(MAX_EXPERIMENT_BYTES + 1);
const usualMs = await medianMs(() => run('naive', 'high-end', SECONDS));
for (const [name, action] of [
  ['a run of too many frames', () => run('naive', 'high-end', 20_000)],
  ['an oversized experiment', () => readExperiment('big.json', oversized)],
] as const) {
  const ms = await medianMs(refusal(action));
  judge(ms <= MOST_REFUSAL_SHARE * usualMs, `${name} is refused in ${ms.toFixed(2)} ms.`);
}

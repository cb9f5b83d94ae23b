// LoopLab beside its peers, on the same virtual displays.
import { printJson, printTable } from '../../src/cli/output.ts';
import { mean } from '../../src/common/statistics.ts';
import { atEveryPhase, capCases, commonDisplays, oddDisplays } from './cases.ts';
import { type Contender, looplab, looplabRaw } from './contender.ts';
import { bundleBytes, frameCosts } from './costs.ts';
import {
  animationErrorMs,
  driftMs,
  irregularFrames,
  measureCap,
  measureOverload,
} from './measures.ts';
import { PEERS } from './peers.ts';

const FINE_NOISE_MS = 0.2;
const ROUGH_NOISE_MS = 1;

interface Summary {
  worst: number;
  mean: number;
}

function summarise(values: number[], worst: typeof Math.max = Math.max): Summary {
  return { worst: worst(...values), mean: mean(values) };
}

function capFigures(contender: Contender) {
  const runs = capCases(FINE_NOISE_MS).map((spec) => measureCap(contender, spec, spec.maxFps));
  return {
    errorPercent: summarise(runs.map((run) => run.errorPercent)),
    unevenCases: runs.filter((run) => run.unevenIntervals > 0).length,
    cases: runs.length,
  };
}

function stepFigures(contender: Contender) {
  const irregularAt = (hz: number): Summary =>
    summarise(atEveryPhase(hz, ROUGH_NOISE_MS, 16).map((spec) => irregularFrames(contender, spec)));
  const overloadOn = (specs: ReturnType<typeof oddDisplays>) => {
    const runs = specs.map((spec) => measureOverload(contender, spec));
    return {
      fps: summarise(
        runs.map((run) => run.fps),
        Math.min,
      ),
      gameSpeed: summarise(
        runs.map((run) => run.gameSpeed),
        Math.min,
      ),
    };
  };
  return {
    irregularAt60: irregularAt(60),
    irregularAt59_94: irregularAt(59.94),
    overloadAt60: overloadOn(atEveryPhase(60, FINE_NOISE_MS, 4)),
    overloadAnywhere: overloadOn([...commonDisplays(FINE_NOISE_MS), ...oddDisplays(FINE_NOISE_MS)]),
  };
}

function figuresOf(contender: Contender) {
  console.error(`Running ${contender.name}`);
  const common = commonDisplays(ROUGH_NOISE_MS);
  const all = [...common, ...oddDisplays(ROUGH_NOISE_MS)];
  return {
    name: contender.name,
    cap: contender.hasCap ? capFigures(contender) : undefined,
    steps: contender.hasFixedStep ? stepFigures(contender) : undefined,
    animationErrorMs: summarise(all.map((spec) => animationErrorMs(contender, spec))),
    driftMs: summarise(common.map((spec) => driftMs(contender, spec))),
  };
}

const timed = [looplab, ...PEERS];
const costs = process.argv.includes('--no-cost') ? [] : frameCosts(timed);
const [cappedCost] = costs.length > 0 ? frameCosts([looplab], 24) : [];
const loops = [looplab, looplabRaw, ...PEERS].map((contender) => ({
  ...figuresOf(contender),
  cost: costs[timed.indexOf(contender)],
}));
const gzippedBytes = bundleBytes();

type Row = (typeof loops)[number];

function pair(summary: Summary | undefined, digits: number): string | undefined {
  return summary && `${summary.worst.toFixed(digits)} (${summary.mean.toFixed(digits)})`;
}

function table(columns: Record<string, (row: Row) => string | undefined>): void {
  const cells = (row: Row): string[] => Object.values(columns).map((cell) => cell(row) ?? '-');
  printTable(
    ['', ...Object.keys(columns)],
    loops.map((row) => [row.name, ...cells(row)]),
  );
}

if (process.argv.includes('--json')) {
  printJson({ loops, cappedCost, gzippedBytes });
} else {
  console.log('Each cell is the worst case, with the mean in brackets.');
  table({
    'Cap error, %': ({ cap }) => pair(cap?.errorPercent, 3),
    'Uneven cases': ({ cap }) => cap && `${cap.unevenCases} of ${cap.cases}`,
    'Animation error p99, ms': (row) => pair(row.animationErrorMs, 3),
    'Drift, ms': (row) => pair(row.driftMs, 2),
  });
  table({
    '0 or 2+ ticks, 60 Hz': ({ steps }) => pair(steps?.irregularAt60, 0),
    '59.94 Hz': ({ steps }) => pair(steps?.irregularAt59_94, 1),
    'ns a frame': ({ cost }) => cost?.ns.toFixed(0),
    'Bytes a frame': ({ cost }) => cost?.bytes.toFixed(0),
  });
  table({
    '20 ms ticks, 60 Hz: FPS': ({ steps }) => pair(steps?.overloadAt60.fps, 1),
    Speed: ({ steps }) => pair(steps?.overloadAt60.gameSpeed, 2),
    'Any rate: FPS': ({ steps }) => pair(steps?.overloadAnywhere.fps, 1),
    'Any rate: speed': ({ steps }) => pair(steps?.overloadAnywhere.gameSpeed, 2),
  });
  if (cappedCost)
    console.log(`Bytes a callback, awake under a cap: ${cappedCost.bytes.toFixed(0)}`);
  for (const name of ['createLoop', 'capFrames']) {
    console.log(`${name}, minified and gzipped: ${bundleBytes(name)} bytes`);
  }
}

import { batch } from '@preact/signals';
import type { OpenedFile } from '../../bridge/files.ts';
import { CAPTURE_EXTENSIONS } from '../../captures/index.ts';
import { setupOf } from '../../lab/experiment.ts';
import { toCode } from '../../lab/exports/code.ts';
import { toReport } from '../../lab/exports/report.ts';
import { toCsv, toJson } from '../../lab/exports/rows.ts';
import { writeExperiment } from '../../lab/files/experiment-file.ts';
import type { LabFile } from '../../lab/files/open.ts';
import type { LoopPlan } from '../../lab/loops.ts';
import type { Result, Run } from '../../lab/simulate.ts';
import type { Timeline } from '../../lab/timeline.ts';
import { openFile } from '../platform/files.ts';
import { attempt, notify } from '../ui/notices.ts';
import { saveText } from '../ui/saving.ts';
import { startJob } from './jobs.ts';
import {
  addMachine,
  capture,
  experiment,
  laneStudy,
  loadExperiment,
  reading,
  scoreboardStudy,
  tab,
} from './state.ts';

export function chooseAndOpen(): Promise<void> {
  return attempt(async () => {
    const label = 'Captures, experiments and PCs';
    const file = await openFile({ label, extensions: CAPTURE_EXTENSIONS });
    if (file) await open(file);
  });
}

let lastOpening = Promise.resolve();

/** Files that arrive together are read one at a time, so that they open in their order. */
export function open(file: OpenedFile): Promise<void> {
  lastOpening = lastOpening.then(() => attempt(() => read(file)));
  return lastOpening;
}

async function read({ name, bytes }: OpenedFile): Promise<void> {
  const found: LabFile[] = [];
  reading.value = name;
  await startJob(
    'read',
    { name, bytes },
    { onNews: (file) => found.push(file), transfer: [bytes.buffer] },
  ).finally(() => {
    reading.value = undefined;
  });
  for (const file of found) show(file);
}

function show(file: LabFile): void {
  if (file.kind === 'experiment') loadExperiment(file.experiment);
  else if (file.kind === 'machine') addMachine(file.machine);
  else {
    batch(() => {
      capture.value = file.capture;
      tab.value = 'capture';
    });
  }
}

export function saveExperiment(): Promise<boolean> {
  return saveText('experiment.json', () => writeExperiment(experiment.peek()));
}

export const EXPORTS = [
  {
    label: 'Report',
    hint: 'An HTML page with charts, the lanes and the scoreboard.',
    save: () =>
      saveText('comparison.html', () =>
        toReport({ experiment: experiment.peek(), runs: laneRuns(), scoreboard: scoreboard() }),
      ),
  },
  {
    label: 'CSV',
    hint: 'The figures of the lanes and the scoreboard, for a spreadsheet.',
    save: () => saveText('comparison.csv', () => toCsv(everyRow())),
  },
  {
    label: 'JSON',
    hint: 'The figures and diagnoses, as looplab compare prints them.',
    save: () => saveText('comparison.json', () => toJson(everyRow())),
  },
  {
    label: 'Trace',
    hint: 'Every frame and tick of the lanes, for ui.perfetto.dev.',
    save: () => saveText('comparison.trace.json', trace),
  },
];

export function copyCode(plan: LoopPlan): Promise<void> {
  return attempt(async () => {
    await navigator.clipboard.writeText(toCode(plan));
    notify(`Copied the createLoop call for ${plan.id}.`);
  });
}

async function trace(): Promise<string> {
  const pieces: string[] = [];
  await startJob('trace', laneRuns(), { onNews: (text) => pieces.push(text) });
  return pieces.join('');
}

function laneRuns(): Run[] {
  const study = laneStudy.peek();
  return study.experiment.lanes.map((lane, index) => ({
    setup: setupOf(study.experiment, lane),
    timeline: study.timelines.peek()?.[index] as Timeline,
    result: study.results.peek()[index] as Result,
  }));
}

/** Part of a scoreboard would give advice from part of the evidence. */
function scoreboard(): readonly Result[] {
  const study = scoreboardStudy.peek();
  return study.status.peek() === 'done' ? study.results.peek() : [];
}

/** The scoreboard, and any lane that it lacks. */
function everyRow(): Result[] {
  const rows = [...scoreboard(), ...laneStudy.peek().results.peek()];
  const key = ({ loop, machine, options }: Result): string =>
    JSON.stringify([loop, machine, options]);
  return [...new Map(rows.map((row) => [key(row), row])).values()];
}

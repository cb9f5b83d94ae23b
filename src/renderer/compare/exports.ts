import { computed } from '@preact/signals';
import { InputError } from '../../common/input-error.ts';
import { type Lane, setupOf } from '../../lab/experiment.ts';
import { toReport } from '../../lab/exports/report.ts';
import { toCsv, toJson } from '../../lab/exports/rows.ts';
import { writeExperiment } from '../../lab/files/experiment-file.ts';
import type { LoopId } from '../../lab/loops.ts';
import type { Result, SimulatedRun } from '../../lab/simulate.ts';
import type { Timeline } from '../../lab/timeline.ts';
import { copyText } from '../ui/copying.ts';
import { notify } from '../ui/notices.ts';
import { saveText } from '../ui/saving.ts';
import { laneBatch, scoreboardBatch } from './batches.ts';
import { startJob } from './jobs.ts';
import { experiment } from './state.ts';

export function saveExperiment(): Promise<boolean> {
  return saveText('experiment.json', () => writeExperiment(experiment.peek()));
}

const batches = computed(() => ({ lanes: laneBatch.value, scoreboard: scoreboardBatch.value }));

/** True once nothing is running, and some run has finished. */
export const canExport = computed(() => {
  const all = Object.values(batches.value);
  return (
    all.every(({ status }) => status.value !== 'running') &&
    all.some(({ results }) => results.value.length > 0)
  );
});

/** What an export would lack. */
export const omission = computed(() => {
  const sentences = Object.entries(batches.value).flatMap(([name, batch]) => {
    const status = batch.status.value;
    if (status === 'done' || status === 'running') return [];
    const held = `${batch.results.value.length} of ${batch.experiment.lanes.length} runs`;
    return `The export holds ${held} of the ${name}: the rest ${status === 'cancelled' ? 'were cancelled' : 'failed'}.`;
  });
  return sentences.join(' ') || undefined;
});

export const EXPORTS = [
  {
    label: 'Report',
    hint: 'An HTML page with charts, the lanes and the scoreboard.',
    save: () =>
      saveResults('comparison.html', () =>
        toReport({
          experiment: experiment.peek(),
          runs: laneRuns(),
          scoreboard: scoreboardBatch.peek().results.peek(),
          isScoreboardPartial: scoreboardBatch.peek().status.peek() !== 'done',
          omission: omission.peek(),
        }),
      ),
  },
  {
    label: 'CSV',
    hint: 'The figures of the lanes and the scoreboard, for a spreadsheet.',
    save: () => saveResults('comparison.csv', () => toCsv(everyRow())),
  },
  {
    label: 'JSON',
    hint: 'The figures and diagnoses, as looplab compare prints them.',
    save: () => saveResults('comparison.json', () => toJson(everyRow())),
  },
  {
    label: 'Trace',
    hint: 'Every frame and tick of the lanes, for ui.perfetto.dev.',
    save: () => saveResults('comparison.trace.json', trace),
  },
];

export function copyCode(loop: LoopId, code: string): Promise<void> {
  return copyText(code, `the createLoop call for ${loop}`);
}

async function saveResults(name: string, text: () => string | Promise<string>): Promise<void> {
  const lacking = omission.peek();
  if ((await saveText(name, text)) && lacking) notify(lacking);
}

async function trace(): Promise<string> {
  if (laneRuns().length === 0) throw new InputError('No lane has finished, so there is no trace.');
  const pieces: string[] = [];
  await startJob('trace', laneRuns(), { onNews: (text) => pieces.push(text) });
  return pieces.join('');
}

/** Those that have finished. */
function laneRuns(): SimulatedRun[] {
  const { experiment, results, timelines } = laneBatch.peek();
  return results.peek().map((result, index) => ({
    setup: setupOf(experiment, experiment.lanes[index] as Lane),
    timeline: timelines.peek()?.[index] as Timeline,
    result,
  }));
}

/** The scoreboard, and any lane that it lacks. */
function everyRow(): Result[] {
  const rows = [scoreboardBatch, laneBatch].flatMap((batch) => batch.peek().results.peek());
  const key = ({ loop, machine, options }: Result): string =>
    JSON.stringify([loop, machine, options]);
  return [...new Map(rows.map((row) => [key(row), row])).values()];
}

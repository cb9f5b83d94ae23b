import type { Command } from 'commander';
import type { Budgets } from '../../lab/budgets.ts';
import { type Experiment, setupOf } from '../../lab/experiment.ts';
import { toReport } from '../../lab/exports/report.ts';
import { toCsv } from '../../lab/exports/rows.ts';
import { toTrace } from '../../lab/exports/trace.ts';
import { MAX_LANES } from '../../lab/limits.ts';
import { hasUnscaledCosts, notesOn } from '../../lab/notes.ts';
import { virtualPcs } from '../../lab/own-machines.ts';
import { type Result, type SimulatedRun, simulateEach } from '../../lab/simulate.ts';
import { numberIn } from '../arguments.ts';
import { type CaptureOptions, unitOption } from '../capture/options.ts';
import { printable, shared } from '../output.ts';
import { CSV, REPORT, TRACE } from '../output-kinds.ts';
import { type OutputFile, outputFile } from '../outputs.ts';
import { writeUserFile } from '../write-file.ts';
import { addBudgets, checkBudgets } from './budgets.ts';
import { withMachines } from './machines.ts';
import { addLabOptions, type LabOptions, withOptions } from './options.ts';

export interface CommonOptions extends LabOptions, Budgets, CaptureOptions {
  json?: boolean;
  csv?: OutputFile;
  report?: OutputFile;
  trace?: OutputFile;
}

/** Progress is shown only once a comparison has taken this long. */
const QUIET_MS = 2000;

export const EXIT_HELP = `Exit status: 0 fine, 1 a budget failed, 2 an error, 3 a budget could not be
judged because its figure is unavailable.`;

export function addCommonOptions(command: Command): Command {
  command
    .option('--process <name>', 'the program to replay from a capture')
    .option('--stream <number>', 'its swap chain or run', numberIn([1, 1e6], 'whole'))
    .addOption(unitOption())
    .option('--json', 'print JSON instead of tables')
    .option('--csv <file>', 'write the figures as CSV', outputFile(CSV))
    .option('--report <file>', 'write an HTML report with charts', outputFile(REPORT))
    .option('--trace <file>', 'write a trace for ui.perfetto.dev', outputFile(TRACE));
  addLabOptions(command);
  addBudgets(command);
  return command;
}

/** Applies the flags, and reads the machines that they name. */
export function prepare(base: Experiment, options: CommonOptions): Experiment {
  const experiment = withOptions(base, options);
  const { lanes, costs } = experiment;
  const names = [...lanes.map((lane) => lane.machine), costs.measuredOn ?? []].flat();
  return withMachines(experiment, names, options);
}

/** Runs every lane, prints the results, writes the files, and sets the exit status. */
export async function runLanes(
  experiment: Experiment,
  options: CommonOptions,
  print: (results: Result[]) => void,
): Promise<void> {
  const setups = experiment.lanes.map((lane) => setupOf(experiment, lane));
  const charted = setups.length <= MAX_LANES;
  const startMs = performance.now();
  const results: Result[] = [];
  const runs: SimulatedRun[] = [];
  for await (const run of simulateEach(setups)) {
    results.push(run.result);
    if (charted || options.trace) runs.push(run);
    if (results.length < setups.length && performance.now() - startMs > QUIET_MS) {
      console.error(`Finished run ${results.length} of ${setups.length}`);
    }
  }
  for (const note of notesOn(experiment, results)) console.error(printable(note));
  if (hasUnscaledCosts(experiment.costs) && virtualPcs(setups.map(({ pc }) => pc)).length > 0) {
    console.error('Your costs are the same on every machine. --measured-on scales them to each.');
  }

  print(results);
  const comparison = { experiment, runs: charted ? runs : [], scoreboard: charted ? [] : results };
  if (options.csv) await writeUserFile(options.csv, toCsv(shared(results)));
  if (options.report) await writeUserFile(options.report, toReport(comparison));
  if (options.trace) await writeUserFile(options.trace, toTrace(runs));
  process.exitCode = checkBudgets(results, options);
}

import type { Command } from 'commander';
import { crossLanes, type Experiment, FIRST_EXPERIMENT } from '../../lab/experiment.ts';
import { toRow } from '../../lab/exports/rows.ts';
import { readExperiment } from '../../lab/files/experiment-file.ts';
import { MAX_EXPERIMENT_BYTES } from '../../lab/limits.ts';
import type { LoopId } from '../../lab/loops.ts';
import { MACHINES } from '../../lab/machines/index.ts';
import {
  addCommonOptions,
  type CommonOptions,
  EXIT_HELP,
  prepare,
  runLanes,
} from '../lab/command.ts';
import { LOOP_HELP, MACHINE_HELP } from '../lab/help.ts';
import { parseLoop } from '../lab/options.ts';
import { printScoreboard } from '../lab/print.ts';
import { printJson } from '../output.ts';
import { readUserFile } from '../read-file.ts';

interface Options extends CommonOptions {
  model?: LoopId[];
  machine?: string[];
}

const HELP = `
Without an experiment, --model or --machine, it runs every model on every preset.

${LOOP_HELP}

${MACHINE_HELP}

Examples:
  looplab compare
  looplab compare --model fixed --model semi-fixed --machine low-end --machine my-pc.json
  looplab compare --model semi-fixed --ticks 600 --repeatable --json
  looplab compare experiment.json --report report.html

${EXIT_HELP}`;

export function register(program: Command): void {
  const command = program
    .command('compare')
    .description('run several loops on several PCs, and score them')
    .argument('[experiment]', 'an experiment saved in the app, whose lanes are run')
    .option('--model <name>', 'a model or preset; may be repeated', listOf(parseLoop))
    .option(
      '--machine <name>',
      'a preset, machine file or capture; may be repeated',
      listOf(String),
    );
  addCommonOptions(command).addHelpText('after', HELP).action(run);
}

async function run(file: string | undefined, options: Options): Promise<void> {
  await runLanes(prepare(chooseLanes(file, options), options), options, (results) => {
    if (options.json) printJson(results.map(toRow));
    else printScoreboard(results);
  });
}

function chooseLanes(file: string | undefined, { model, machine }: Options): Experiment {
  if (file === undefined) {
    const lanes = crossLanes(machine ?? MACHINES.map(({ id }) => id), model);
    return { ...FIRST_EXPERIMENT, lanes };
  }
  const saved = readExperiment(file, readUserFile(file, MAX_EXPERIMENT_BYTES));
  if (!model && !machine) return saved;
  // Either flag moves each saved lane, with its options, to the models or machines named.
  const lanes = saved.lanes.flatMap((lane) =>
    crossLanes(machine ?? [lane.machine], model ?? [lane.loop]).map((moved) => ({
      ...moved,
      options: lane.options,
    })),
  );
  return {
    ...saved,
    lanes: [...new Map(lanes.map((lane) => [JSON.stringify(lane), lane])).values()],
  };
}

function listOf<Item>(parse: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [...new Set([...earlier, parse(text)])];
}

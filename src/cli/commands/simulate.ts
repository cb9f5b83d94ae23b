import { type Command, Option } from 'commander';
import { FIRST_EXPERIMENT, setupOf } from '../../lab/experiment.ts';
import { toCode } from '../../lab/exports/code.ts';
import { toRow } from '../../lab/exports/rows.ts';
import type { LoopId } from '../../lab/loops.ts';
import {
  addCommonOptions,
  type CommonOptions,
  EXIT_HELP,
  prepare,
  runLanes,
} from '../lab/command.ts';
import { LOOP_HELP, MACHINE_HELP } from '../lab/help.ts';
import { parseLoop } from '../lab/options.ts';
import { printResult } from '../lab/print.ts';
import { printJson } from '../output.ts';

interface Options extends CommonOptions {
  model: LoopId;
  machine: string;
  code?: boolean;
}

const HELP = `
${LOOP_HELP}

${MACHINE_HELP}

Examples:
  looplab simulate --model fixed --machine low-end
  looplab simulate --model semi-fixed --machine high-end --ticks 600 --json
  looplab simulate --model variable --machine presentmon.csv --scene stack
  looplab simulate --model semi-fixed --machine low-end --update-ms 6 --min-speed 0.98

${EXIT_HELP}`;

export function register(program: Command): void {
  const command = program
    .command('simulate')
    .description('run one loop on a virtual or recorded PC')
    .requiredOption('--model <name>', 'a loop model, or a classic preset', parseLoop)
    .requiredOption('--machine <name>', 'a preset, a machine file or a capture')
    .addOption(new Option('--code', 'also print the createLoop call').conflicts('json'));
  addCommonOptions(command).addHelpText('after', HELP).action(run);
}

async function run(options: Options): Promise<void> {
  const lane = { loop: options.model, machine: options.machine, options: {} };
  const experiment = prepare({ ...FIRST_EXPERIMENT, lanes: [lane] }, options);
  await runLanes(experiment, options, (results) => {
    for (const result of results) {
      if (options.json) printJson(toRow(result));
      else printResult(result);
    }
    if (options.code) console.log(`\n${toCode(setupOf(experiment, lane).loop).trimEnd()}`);
  });
}

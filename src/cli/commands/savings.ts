import { dirname } from 'node:path';
import type { Command } from 'commander';
import { checkLowRates } from '../../check/low-rates.ts';
import { playOptionsOf } from '../../check/project/options.ts';
import { InputError } from '../../common/input-error.ts';
import type { Launch } from '../../game/browser.ts';
import { measureSavings } from '../../profile/savings/measure.ts';
import {
  CAP_RANGE,
  DEFAULT_CAPS,
  DEFAULT_ROUNDS,
  DEFAULT_SECONDS,
  MOST_CAPS,
  ROUNDS_RANGE,
  SECONDS_RANGE,
} from '../../profile/savings/options.ts';
import { savingsReport } from '../../profile/savings/report.ts';
import { numberIn, numbersIn } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { addGameOptions } from '../game/options.ts';
import { progressPrinter } from '../game/progress.ts';
import { resolveSetup, type SetupOptions } from '../game/setup.ts';
import { printable, shared } from '../output.ts';
import { REPORT } from '../output-kinds.ts';
import { type OutputFile, outputFile } from '../outputs.ts';
import { printSavings, printSavingsJson } from '../savings/print.ts';
import { launchChromiumTestbed } from '../savings/testbed.ts';
import { writeUserFile } from '../write-file.ts';

interface Options extends SetupOptions {
  rounds: number;
  report?: OutputFile;
  json?: boolean;
}

const EXAMPLES = `
Plays the game in real time with no cap and under each cap, in rounds.
It ends with the cap to use, or with the lines to fix before one is safe.
With no input given, it finds out how to play the game by itself.
Leave the computer alone meanwhile, and unplug it if you want watts.

Examples:
  looplab savings dist
  looplab savings game.html --cap 40 --cap 30 --press Enter@0.5s
  looplab savings dist --seconds 70 --report savings.html

Exit status: 0 measured, 2 an error, 3 the game's speed was not seen.`;

export function register(program: Command): void {
  const command = program
    .command('savings')
    .description('measure what a frame cap saves a web game, and whether it keeps its speed')
    .option(
      '--cap <fps>',
      `a cap to try; repeat it (default: ${DEFAULT_CAPS.join(', ')})`,
      numbersIn(CAP_RANGE),
    )
    .option('--rounds <n>', 'runs of each setting', numberIn(ROUNDS_RANGE, 'whole'), DEFAULT_ROUNDS)
    .option(
      '--seconds <n>',
      `real time in each run (default: ${DEFAULT_SECONDS}, or longer to fit the input)`,
      numberIn(SECONDS_RANGE),
    );
  addGameOptions(command)
    .option('--report <file>', 'write an HTML report', outputFile(REPORT))
    .option('--json', 'print JSON instead of text')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const { game, project, scenarios, file } = await resolveSetup(path, options);
  const { caps = [] } = project;
  if (caps.length > MOST_CAPS) {
    throw new InputError(`That is ${caps.length} caps. Measure at most ${MOST_CAPS} at a time.`);
  }
  const [scenario, another] = scenarios;
  if (!scenario) return;
  if (another) {
    console.error(printable(`Measuring "${scenario.name}" alone. --scenario picks another.`));
  }
  const browser = findBrowser(options.browser);
  const play = playOptionsOf(project, scenario);
  const launch: Launch = (fence) => launchChromium(browser, fence);
  const accepting = { accept: project.accept, folder: file && dirname(file) };
  const result = await measureSavings(
    game,
    { ...play, caps: caps.length > 0 ? caps : DEFAULT_CAPS, rounds: options.rounds },
    {
      launch,
      launchTestbed: (fence) => launchChromiumTestbed(browser, fence),
      checkLowRates: (original, onProgress) =>
        checkLowRates(game, play, { ...accepting, original, launch, onProgress }),
      onProgress: progressPrinter(),
    },
  );
  if (options.json) printSavingsJson(result);
  else printSavings(result);
  if (options.report) await writeUserFile(options.report, savingsReport(shared(result)));
  process.exitCode = result.advice.kind === 'inconclusive' ? EXIT.inconclusive : EXIT.ok;
}

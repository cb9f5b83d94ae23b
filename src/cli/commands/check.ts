import { type Command, InvalidArgumentError } from 'commander';
import { checkGame } from '../../check/check.ts';
import {
  type CheckOptions,
  DEFAULT_SECONDS,
  DEFAULT_TIMEOUT_SECONDS,
  MIN_SECONDS,
  type Progress,
} from '../../check/options.ts';
import { checkReport } from '../../check/report.ts';
import type { Verdict } from '../../check/result.ts';
import { findGame } from '../../game/game.ts';
import {
  MAX_INPUT_BYTES,
  MAX_SECONDS,
  NO_INPUT,
  parseClick,
  parsePress,
  readInputFile,
  withEvents,
} from '../../game/input.ts';
import { numberIn } from '../arguments.ts';
import { printResult } from '../check/print.ts';
import { EXIT } from '../exit.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { printJson } from '../output.ts';
import { readUserFile } from '../read-file.ts';
import { writeUserFile } from '../write-file.ts';

interface Options {
  press?: string[];
  click?: string[];
  input?: string;
  probe?: string[];
  ignore?: string[];
  seconds?: number;
  root?: string;
  allowNetwork?: boolean;
  browser?: string;
  timeout: number;
  report?: string;
  json?: boolean;
}

const STATUS: Record<Verdict, number> = {
  independent: EXIT.ok,
  dependent: EXIT.failed,
  inconclusive: EXIT.inconclusive,
};
const MAX_TIMEOUT_SECONDS = 86_400;

const EXAMPLES = `
Runs the game unmodified at 30, 60, 75, 120, 144 and 240 Hz in an installed
Chrome, Chromium or Edge, and compares the speed of everything that moves.
--press, --click, --probe and --ignore may be given more than once.

Examples:
  looplab check dist
  looplab check game.html --press Space@1s --press ArrowRight@2s-4s
  looplab check http://localhost:5173 --probe player.x --report check.html

Exit status: 0 independent, 1 dependent, 2 bad input, 3 inconclusive.`;

export function register(program: Command): void {
  program
    .command('check')
    .description('find out whether a web game changes speed with the refresh rate')
    .argument('<path>', "the game's folder, its HTML file, or its address on localhost")
    .option('--press <key@time>', 'press a key, as in Space@1s, or hold it, as in W@1s-3s', collect)
    .option('--click <x,y@time>', 'click in the 1280x720 page, as in 640,360@1s', collect)
    .option('--input <file>', 'replay input that was recorded in the app')
    .option('--probe <expression>', 'also follow a value of the page, as in player.x', collect)
    .option('--ignore <text>', 'leave out things whose name or line contains this', collect)
    .option(
      '--seconds <n>',
      `game time at each rate (default: ${DEFAULT_SECONDS}, or longer to fit the input)`,
      numberIn([MIN_SECONDS, MAX_SECONDS]),
    )
    .option('--root <folder>', "the folder that the page may load from (default: the page's own)")
    .option('--allow-network', 'let the game reach more than its own origin')
    .option('--browser <path>', 'the Chrome, Chromium or Edge to use')
    .option(
      '--timeout <seconds>',
      'give up after this much real time',
      numberIn([1, MAX_TIMEOUT_SECONDS]),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--report <file>', 'write an HTML report with pictures')
    .option('--json', 'print JSON instead of text')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const result = await checkGame(
    await findGame(path, options.root),
    toCheckOptions(path, options),
    {
      launch: (fence) => launchChromium(findBrowser(options.browser), fence),
      onProgress: progressPrinter(),
    },
  );
  if (options.json) printJson({ ...result, pictures: undefined });
  else printResult(result);
  if (options.report) await writeUserFile(options.report, checkReport(result));
  process.exitCode = STATUS[result.verdict];
}

function toCheckOptions(target: string, options: Options): CheckOptions {
  const { press = [], click = [], input, probe = [], ignore = [], seconds } = options;
  const recorded = input ? readInputFile(input, readUserFile(input, MAX_INPUT_BYTES)) : NO_INPUT;
  return {
    target,
    input: withEvents(recorded, [...press.flatMap(parsePress), ...click.flatMap(parseClick)]),
    probes: probe,
    ignore,
    seconds,
    allowNetwork: options.allowNetwork === true,
    pictures: options.report !== undefined,
    timeoutSeconds: options.timeout,
  };
}

function progressPrinter(): (progress: Progress) => void {
  let lastStep = '';
  return ({ step }) => {
    if (step !== lastStep) console.error(`Running at ${step}`);
    lastStep = step;
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  if (value.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return [...earlier, value];
}

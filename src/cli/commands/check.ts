import type { Command } from 'commander';
import { audit } from '../../check/audits/index.ts';
import { gatherEvidence } from '../../check/check.ts';
import { writeEvidenceFile } from '../../check/evidence-file.ts';
import {
  type CheckOptions,
  DEFAULT_SECONDS,
  DEFAULT_TIMEOUT_SECONDS,
  MIN_SECONDS,
  type Progress,
} from '../../check/options.ts';
import { findGame } from '../../game/game.ts';
import { MAX_SECONDS, writeInputFile } from '../../game/input.ts';
import { collect, numberIn } from '../arguments.ts';
import { addResultOptions, deliver, type ResultOptions } from '../check/deliver.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { addGameOptions, type GameOptions, inputFrom, mayExplore } from '../game/options.ts';
import { printable } from '../output.ts';
import { writeUserFile } from '../write-file.ts';

interface Options extends GameOptions, ResultOptions {
  probe?: string[];
  ignore?: string[];
  seconds?: number;
  timeout: number;
  saveInput?: string;
  saveEvidence?: string;
}

const MAX_TIMEOUT_SECONDS = 86_400;

const EXAMPLES = `
Runs the game unmodified at 30, 60, 75, 120, 144 and 240 Hz in an installed
Chrome, Chromium or Edge, and names the lines whose effect changes with the rate.
With no input given, it finds out how to play the game by itself.
--press, --click, --act, --probe and --ignore may be given more than once.

Examples:
  looplab check dist
  looplab check game.html --press Space@1s --press ArrowRight@2s-4s
  looplab check http://localhost:5173 --probe player.x --report check.html

Exit status: 0 independent, 1 dependent, 2 bad input, 3 inconclusive.`;

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('find the lines that make a web game change speed with the refresh rate')
    .argument('<path>', "the game's folder, its HTML file, or its address on localhost");
  addGameOptions(command)
    .option('--probe <expression>', 'also follow a value of the page, as in player.x', collect)
    .option('--ignore <text>', 'leave out things whose name or line contains this', collect)
    .option(
      '--seconds <n>',
      `game time at each rate (default: ${DEFAULT_SECONDS}, or longer to fit the input)`,
      numberIn([MIN_SECONDS, MAX_SECONDS]),
    )
    .option(
      '--timeout <seconds>',
      'give up after this much real time',
      numberIn([1, MAX_TIMEOUT_SECONDS]),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option('--save-input <file>', 'write the input that was played, to edit and use with --input')
    .option('--save-evidence <file>', 'write all that was gathered, for `looplab judge`');
  addResultOptions(command).addHelpText('after', EXAMPLES).action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const evidence = await gatherEvidence(
    await findGame(path, options.root),
    toCheckOptions(path, options),
    {
      launch: (fence) => launchChromium(findBrowser(options.browser), fence),
      onProgress: progressPrinter(),
    },
  );
  await deliver(audit(evidence).result, options);
  if (options.saveInput) await writeUserFile(options.saveInput, writeInputFile(evidence.input));
  if (options.saveEvidence) await writeUserFile(options.saveEvidence, writeEvidenceFile(evidence));
}

function toCheckOptions(target: string, options: Options): CheckOptions {
  const { probe = [], ignore = [], seconds } = options;
  return {
    target,
    input: inputFrom(options),
    explore: mayExplore(options),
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
    if (step !== lastStep) console.error(printable(step));
    lastStep = step;
  };
}

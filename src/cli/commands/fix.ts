import { type Command, Option } from 'commander';
import type { CheckContext } from '../../check/check.ts';
import { checkForFix } from '../../fix/checked-game.ts';
import { findFix } from '../../fix/fix.ts';
import { WAY_NAMES, type WayName } from '../../measure/patch-trial.ts';
import { deliverFix } from '../fix/deliver.ts';
import { fixSetupOf } from '../fix/setup.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { addGameOptions, secondsOption } from '../game/options.ts';
import { progressPrinter } from '../game/progress.ts';
import { resolveSetup, type SetupOptions } from '../game/setup.ts';

interface Options extends SetupOptions {
  way?: WayName;
  build?: string;
  write?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Checks the game, makes a patch, and runs the patched game with the same input.
The patch is proved if that throws nothing new, is at 60 Hz the game that the
original was, and is the same game at every other rate. Only then is it printed.

Ways, in the order in which they are tried:
  engine  hand a Phaser game to drivePhaser
  lines   scale a few lines by the frame's time
  lock    load lockFrames ahead of the game

Examples:
  looplab fix game.html --write
  looplab fix dist > timing.patch
  looplab fix dist --way lock --build "npm run build" --write

Exit status: 0 proved or none needed, 1 not proved, 2 an error, 3 inconclusive.`;

export function register(program: Command): void {
  const command = program
    .command('fix')
    .description('print a patch that makes a web game the same at every refresh rate');
  addGameOptions(command)
    .addOption(secondsOption('at each rate'))
    .addOption(new Option('--way <way>', 'try only this way').choices(WAY_NAMES))
    .option('--build <command>', 'prove the patch on a copy of the project that this has built')
    .option('--write', 'apply the patch, if it is proved')
    .option('--json', 'print JSON instead of the diff')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const setup = fixSetupOf(await resolveSetup(path, options));
  const browser = findBrowser(options.browser);
  const context: CheckContext = {
    launch: (fence) => launchChromium(browser, fence),
    onProgress: progressPrinter(),
  };
  const { way, build } = options;
  const original = await checkForFix(setup, context);
  await deliverFix(await findFix(original, { scope: 'verdict', way, build }, context), options);
}

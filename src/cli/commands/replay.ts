import { extname } from 'node:path';
import type { Command } from 'commander';
import { playOptionsOf } from '../../check/project/options.ts';
import { InputError } from '../../common/input-error.ts';
import type { Launch } from '../../game/browser.ts';
import { MAX_SECONDS } from '../../game/input.ts';
import { MAX_FPS_RANGE } from '../../profile/pcs/options.ts';
import { CLIP_COMMENT, CLIP_FORMATS, type ClipFormat, GIF_FPS } from '../../replay/clip/format.ts';
import { encodeInBrowser } from '../../replay/clip/in-browser.ts';
import { MAX_FILM_SECONDS } from '../../replay/film.ts';
import { RATE_RANGE_HZ } from '../../replay/pane.ts';
import { filmGame, type ReplayOptions } from '../../replay/replay.ts';
import { collect, numberIn, numbersIn } from '../arguments.ts';
import { type CaptureOptions, unitOption } from '../capture/options.ts';
import { EXIT } from '../exit.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { addGameOptions, secondsOption } from '../game/options.ts';
import { pcsOfProject } from '../game/pcs.ts';
import { progressPrinter } from '../game/progress.ts';
import { resolveSetup, type SetupOptions } from '../game/setup.ts';
import { type OutputFile, outputFile } from '../outputs.ts';
import { findFixed } from '../replay/fixed.ts';
import { panesOf } from '../replay/panes.ts';
import { printReplay } from '../replay/print.ts';
import { writeUserFile } from '../write-file.ts';

interface Options extends SetupOptions, CaptureOptions {
  out: OutputFile;
  rate?: number[];
  fixed?: boolean;
  at?: number;
  json?: boolean;
}

const CLIP = { name: 'LoopLab clip', signature: new RegExp(CLIP_COMMENT) };

const EXAMPLES = `
Runs the game unmodified once for each pane, on the same input, and saves the
runs side by side. There are two to four panes: 60 and 144 Hz unless you name
others, and 60 Hz beside a single one. With no input given, it finds out how to
play the game by itself. --rate, --machine and --cap may be repeated.

Examples:
  looplab replay dist --out replay.gif
  looplab replay dist --rate 144 --fixed --out fixed.gif
  looplab replay dist --machine low-end --machine high-end --out pcs.webm
  looplab replay game.html --press Space@1s --cap 30 --out capped.gif

Exit status: 0 saved, 2 an error, 3 saved, but a pane ends early.`;

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('save a clip of a web game side by side, at other refresh rates or on other PCs');
  addGameOptions(command)
    .requiredOption('--out <file>', 'the .gif or .webm to write', outputFile(CLIP))
    .option('--rate <hz>', 'a pane at this refresh rate', numbersIn(RATE_RANGE_HZ))
    .option('--machine <pc>', 'a pane on this preset, machine file or capture', collect)
    .option('--cap <fps>', 'a pane under this cap, at 60 Hz or above', numbersIn(MAX_FPS_RANGE))
    .option('--fixed', 'one more pane: the last again, with the patch that `looplab fix` offers')
    .option('--process <name>', 'the program to replay from a capture')
    .option('--stream <number>', 'its swap chain or run', numberIn([1, 1e6], 'whole'))
    .addOption(unitOption())
    .addOption(secondsOption('in each pane'))
    .option(
      '--at <seconds>',
      `the moment to show, of a run that is longer than a clip's ${MAX_FILM_SECONDS} s`,
      numberIn([0, MAX_SECONDS]),
    )
    .option('--json', 'print JSON instead of text')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const format = formatOf(options.out.path);
  const setup = await resolveSetup(path, options);
  const { game, project, scenarios } = setup;
  const [scenario] = scenarios;
  if (!scenario || (options.scenario?.length ?? 0) > 1) {
    throw new InputError('A clip holds one scenario. Choose it with --scenario.');
  }
  if (scenarios.length > 1) console.error('Playing the first scenario. --scenario names another.');
  // A project's own list of PCs is for its profile, and would be too many panes.
  const pcs = options.machine ? pcsOfProject(project, options) : [];
  const { rate: rates = [], cap: caps = [], fixed: isFixed } = options;
  const panes = panesOf({ rates, pcs, caps, isFixed });

  const browser = findBrowser(options.browser);
  const launch: Launch = (fence) => launchChromium(browser, fence);
  const onProgress = progressPrinter();
  const context = { launch, onProgress };
  const how: ReplayOptions = {
    ...playOptionsOf(project, scenario),
    ...(isFixed && (await findFixed({ ...setup, scenarios: [scenario] }, context))),
    ...(format === 'gif' && { pictureRates: { copies: GIF_FPS, screenshots: GIF_FPS } }),
    ...(options.at !== undefined && { atMs: 1000 * options.at }),
  };
  const replay = await filmGame(game, panes, how, context);

  onProgress({ step: 'Encoding the clip', share: 1 });
  const url = await encodeInBrowser(replay.films, format, launch);
  const bytes = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  await writeUserFile(options.out, bytes);
  printReplay(replay, { file: options.out.path, bytes: bytes.length }, options.json);
  process.exitCode = replay.films.some(({ stopped }) => stopped) ? EXIT.inconclusive : EXIT.ok;
}

function formatOf(path: string): ClipFormat {
  const format = CLIP_FORMATS.find((one) => extname(path).toLowerCase() === `.${one}`);
  if (!format) throw new InputError(`--out ${path} must end in .gif or .webm.`);
  return format;
}

import type { Command } from 'commander';
import { playOptionsOf } from '../../check/project/options.ts';
import { InputError } from '../../common/input-error.ts';
import type { Project } from '../../game/project/schema.ts';
import type { Budgets } from '../../lab/budgets.ts';
import {
  MAX_FPS_RANGE,
  MAX_PCS,
  type ProfiledPc,
  SLOWDOWN_RANGE,
} from '../../profile/pcs/options.ts';
import { profileGame } from '../../profile/pcs/profile.ts';
import { whyUnproved } from '../../profile/pcs/reliability.ts';
import { profileReport } from '../../profile/pcs/report.ts';
import type { NamedProfile } from '../../profile/pcs/result.ts';
import { THIS_COMPUTER } from '../../profile/pcs/slowdown.ts';
import { collect, numberIn, numbersIn } from '../arguments.ts';
import { type CaptureOptions, unitOption } from '../capture/options.ts';
import { EXIT } from '../exit.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { addGameOptions, secondsOption } from '../game/options.ts';
import { pcsOfProject } from '../game/pcs.ts';
import { progressPrinter } from '../game/progress.ts';
import { resolveSetup, type SetupOptions } from '../game/setup.ts';
import { addLimits, checkLimits } from '../lab/budgets.ts';
import { printable, shared } from '../output.ts';
import { REPORT } from '../output-kinds.ts';
import { type OutputFile, outputFile } from '../outputs.ts';
import { printAsJson, printProfile } from '../profile/print.ts';
import { REAL_DRAWING } from '../savings/testbed.ts';
import { writeUserFile } from '../write-file.ts';

interface Options extends SetupOptions, CaptureOptions {
  slowdown?: number[];
  maxFps?: number;
  report?: OutputFile;
  json?: boolean;
}

const EXAMPLES = `
Runs the game unmodified on virtual PCs. Each task's cost is measured here, and
multiplied by how much slower that PC's processor is. The GPU is not modelled.
With no input given, it finds out how to play the game by itself.
--machine and --slowdown may be given more than once.

Examples:
  looplab profile dist
  looplab profile dist --machine low-end --machine steam-deck-lcd --min-fps 30
  looplab profile game.html --press Space@1s --slowdown 4

Exit status: 0 fine, 1 a budget failed, 2 an error, 3 the game gave no frames,
or a budget cannot be judged, as when the game was not played.`;

export function register(program: Command): void {
  const command = program
    .command('profile')
    .description('see how a web game runs on slower and faster PCs, and where its time goes');
  addGameOptions(command)
    .option(
      '--machine <pc>',
      'a preset, a machine file or a capture (default: all presets)',
      collect,
    )
    .option(
      '--slowdown <n>',
      'make each PC this many times slower than this computer; alone, one PC at 60 Hz',
      numbersIn(SLOWDOWN_RANGE),
    )
    .option('--max-fps <n>', 'cap the game with capFrames', numberIn(MAX_FPS_RANGE))
    .option('--process <name>', 'the program to replay from a capture')
    .option('--stream <number>', 'its swap chain or run', numberIn([1, 1e6], 'whole'))
    .addOption(unitOption())
    .addOption(secondsOption('on each PC'))
    .option('--report <file>', 'write an HTML report', outputFile(REPORT))
    .option('--json', 'print JSON instead of text');
  addLimits(command, 'maxLatency');
  command.addHelpText('after', EXAMPLES).action(run);
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const { game, project, scenarios } = await resolveSetup(path, options);
  const pcs = pcsOf(project, options);
  const profiles: NamedProfile[] = [];
  for (const scenario of scenarios) {
    const result = await profileGame(
      game,
      { ...playOptionsOf(project, scenario), pcs, maxFps: options.maxFps },
      {
        launch: (fence) => launchChromium(findBrowser(options.browser), fence, REAL_DRAWING),
        onProgress: progressPrinter(),
      },
    );
    profiles.push({ name: scenario.name, result });
  }
  if (options.json) printAsJson(profiles);
  else profiles.forEach(printProfile);
  if (options.report) await writeUserFile(options.report, profileReport(shared(profiles)));
  process.exitCode = statusOf(profiles, { ...project.budgets });
}

function pcsOf(project: Project, options: Options): ProfiledPc[] {
  const slowdowns = [...new Set(options.slowdown)];
  // A slowdown alone means this computer, whichever PCs a project names.
  const isAlone = slowdowns.length > 0 && !options.machine;
  const named = isAlone ? [THIS_COMPUTER] : pcsOfProject(project, options);
  const pcs = named.flatMap((pc): ProfiledPc | ProfiledPc[] =>
    slowdowns.length > 1
      ? slowdowns.map((slowdown) => ({
          ...pc,
          id: `${pc.id}@${slowdown}x`,
          name: `${pc.name} at ${slowdown}×`,
          slowdown,
        }))
      : { ...pc, slowdown: slowdowns[0] },
  );
  if (pcs.length > MAX_PCS) {
    throw new InputError(`That is ${pcs.length} PCs, and a profile takes at most ${MAX_PCS}.`);
  }
  return pcs;
}

function statusOf(profiles: NamedProfile[], budgets: Budgets): number {
  const runs = profiles.flatMap(({ name, result }) =>
    result.pcs.map((pc): [string, typeof pc] => [`${name && `${name} on `}${pc.machine}`, pc]),
  );
  const status = checkLimits(runs, budgets);
  if (status !== EXIT.ok) return status;
  const unproved = runs.flatMap(([name, pc]) => {
    const reason = whyUnproved(pc, budgets);
    return reason ? `${name}: the budgets cannot be judged. ${reason}` : [];
  });
  for (const line of unproved) console.error(printable(line));
  const isUnseen = unproved.length > 0 || runs.some(([, pc]) => pc.fps === null);
  return isUnseen ? EXIT.inconclusive : EXIT.ok;
}

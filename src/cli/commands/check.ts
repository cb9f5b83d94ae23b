import type { Command } from 'commander';
import { writeEvidenceFile } from '../../check/evidence-file.ts';
import { CheckMemory } from '../../check/project/memory.ts';
import { compareBuilds, sawAll } from '../../check/project/rebuild.ts';
import { judgeProject, type ProjectResult } from '../../check/project/verdict.ts';
import { InputError } from '../../common/input-error.ts';
import { checkAndTryPatch } from '../../fix/trial.ts';
import type { Launch } from '../../game/browser.ts';
import { writeInputFile } from '../../game/input.ts';
import type { Evidence } from '../../measure/evidence.ts';
import { readBaseline } from '../check/baseline.ts';
import { addResultOptions, deliver, type ResultOptions } from '../check/deliver.ts';
import { homeOf } from '../check/home.ts';
import { checkOnEachRebuild } from '../check/watch.ts';
import { fixSetupOf } from '../fix/setup.ts';
import { launchChromium } from '../game/chromium.ts';
import { findBrowser } from '../game/find-browser.ts';
import { addGameOptions, secondsOption } from '../game/options.ts';
import { progressPrinter } from '../game/progress.ts';
import { resolveSetup, type Setup, type SetupOptions } from '../game/setup.ts';
import { shared } from '../output.ts';
import { EVIDENCE, INPUT } from '../output-kinds.ts';
import { type OutputFile, outputFile } from '../outputs.ts';
import { clipForReport } from '../replay/report-clip.ts';
import { writeUserFile } from '../write-file.ts';

interface Options extends SetupOptions, ResultOptions {
  watch?: boolean;
  baseline?: string;
  saveInput?: OutputFile;
  saveEvidence?: OutputFile;
}

interface Watching {
  before?: ProjectResult | undefined;
  signal?: AbortSignal;
  memory?: CheckMemory;
}

const EXAMPLES = `
Runs the game unmodified at 30, 60, 75, 120, 144 and 240 Hz in an installed
Chrome, Chromium or Edge, says whether it is the same game at each rate, and
names the lines that make it differ.
With no input given, it finds out how to play the game by itself.
--scenario, --press, --click, --act, --probe and --ignore may be repeated.
Flags win over a project file, and input in flags replaces its scenarios.

Examples:
  looplab check dist
  looplab check --watch
  looplab check dist --baseline before.json
  looplab check looplab.json --scenario boss --sarif looplab.sarif
  looplab check game.html --press Space@1s --press ArrowRight@2s-4s
  looplab check http://localhost:5173 --probe player.x --report check.html

Exit status: 0 independent, 2 an error, 3 inconclusive, and 1 for dependent,
a change from --baseline, or a risk under --strict.`;

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('find out whether a web game is the same at every refresh rate, and why not');
  addGameOptions(command)
    .addOption(secondsOption('at each rate'))
    .option('--watch', 'check again after each rebuild, and say what is fixed and what is new')
    .option('--baseline <file>', 'list what no longer happens at 60 Hz as in this saved evidence')
    .option(
      '--save-input <file>',
      'write the input that was played, to edit and use with --input',
      outputFile(INPUT),
    )
    .option(
      '--save-evidence <file>',
      'write all that was gathered, for `looplab judge`',
      outputFile(EVIDENCE),
    );
  addResultOptions(command).addHelpText('after', EXAMPLES).action(run);
}

async function run(path: string | undefined, options: Options): Promise<void> {
  const setUp = (): Promise<Setup> => resolveSetup(path, options);
  if (!options.watch) return void (await check(await setUp(), options));
  const memory = new CheckMemory();
  let last: ProjectResult | undefined;
  await checkOnEachRebuild(setUp, async (setup, signal) => {
    const result = await check(setup, options, { before: last, signal, memory });
    // After a broken build, faults that were there before it are not new.
    if (!last || sawAll(result)) last = result;
  });
}

async function check(
  setup: Setup,
  options: Options,
  { before, signal, memory }: Watching = {},
): Promise<ProjectResult> {
  const { saveInput, saveEvidence, baseline } = options;
  const single =
    (saveInput && '--save-input') ||
    (saveEvidence && '--save-evidence') ||
    (baseline && '--baseline');
  if (single && setup.scenarios.length > 1) {
    throw new InputError(`${single} holds one scenario. Choose it with --scenario.`);
  }
  const original = baseline === undefined ? undefined : readBaseline(baseline, setup);
  const browser = findBrowser(options.browser);
  const home = homeOf(setup.file, setup.game);
  let evidence: Evidence | undefined;
  const launch: Launch = (fence) => launchChromium(browser, fence);
  const context = { launch, onProgress: progressPrinter(), signal };
  const { checked } = await checkAndTryPatch(fixSetupOf(setup), {
    ...context,
    onEvidence: (gathered) => {
      evidence = gathered;
    },
    memory,
    original,
  });
  signal?.throwIfAborted();
  const result = judgeProject(checked, setup.project.accept);
  await deliver(result, home, options, {
    hasBaseline: original !== undefined,
    rebuild: before && compareBuilds(before, result),
    makeClip: () => clipForReport(setup, result, context),
  });
  if (evidence && saveInput) await writeUserFile(saveInput, writeInputFile(evidence.input));
  if (evidence && saveEvidence)
    await writeUserFile(saveEvidence, writeEvidenceFile(shared(evidence)));
  return result;
}

// Applies the patch for a planted fault, builds the game again, and compares it with the game as it
// was before the fault was planted.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import type { CheckResult } from '../../src/check/result.ts';
import type { WayName } from '../../src/measure/patch-trial.ts';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import type { TestGame } from '../../tests/games/game.ts';
import { buildProject, type Project, plant } from '../../tests/games/project.ts';
import { timedCommand } from '../built-cli.ts';

export interface PatchOutcome {
  /** That of the patch which was proved, if any. */
  way: WayName | null;
  /** Why none was proved, or what is wrong with the one that was. */
  problem: string | undefined;
  tookMs: number;
}

interface FixResult {
  way: WayName | null;
  summary: string;
  rejected: { way: WayName; reason: string }[];
}

type Guarded = CheckResult & { changes: { summary: string }[] };

const baselines = new Map<TestGame, Promise<string>>();

/** Writes to the project, which must have been built. */
export async function tryPatch(project: Project): Promise<PatchOutcome> {
  const { folder, playArgs, game } = project;
  const [build, unpatched] = [join(folder, 'dist'), join(folder, 'unpatched')];
  cpSync(build, unpatched, { recursive: true });
  const fix = await timedCommand<FixResult>(ROOT, ['fix', build, '--write', ...playArgs]);
  const { way, summary, rejected } = fix.result;
  const outcome = (problem?: string): PatchOutcome => ({ way, problem, tookMs: fix.tookMs });
  if (!way) return outcome(rejected.map((one) => `${one.way}: ${one.reason}`).join(' ') || summary);

  const baseline = await baselineOf(game);
  const guard = async (path: string): Promise<Guarded> =>
    (await timedCommand<Guarded>(ROOT, ['check', path, '--baseline', baseline])).result;
  const patched = await guard(await buildProject(project));
  if (patched.verdict !== 'independent') return outcome(patched.summary);
  // A fault whose numbers are rounded changes the game at 60 Hz too, and a patch keeps that.
  const planted = patched.changes.length > 0 ? (await guard(unpatched)).changes : [];
  return outcome(patched.changes.length > planted.length ? patched.changes[0]?.summary : undefined);
}

/** The evidence of the game with no fault in it. */
function baselineOf(game: TestGame): Promise<string> {
  const save = async (): Promise<string> => {
    const folder = temporaryFolder();
    process.on('exit', () => removeFolder(folder));
    const project = plant(game, [], folder);
    const evidence = join(folder, 'evidence.json');
    const build = await buildProject(project);
    await timedCommand(ROOT, ['check', build, '--save-evidence', evidence, ...project.playArgs]);
    return evidence;
  };
  const baseline = baselines.get(game) ?? save();
  baselines.set(game, baseline);
  return baseline;
}

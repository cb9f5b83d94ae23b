import type { Game } from '../../game/game.ts';
import type { Project } from '../../game/project/schema.ts';
import type { Scenario } from '../../game/project/setup.ts';
import type { Evidence } from '../../measure/evidence.ts';
import type { Progress } from '../../measure/options.ts';
import { audit } from '../audits/index.ts';
import { type CheckContext, gatherEvidence } from '../check.ts';
import type { CheckMemory } from './memory.ts';
import { playOptionsOf } from './options.ts';
import { withPaths } from './sources.ts';
import type { Checked } from './verdict.ts';

export interface ProjectCheck {
  game: Game;
  /** The user must have agreed to whatever it reaches for. */
  project: Project;
  scenarios: Scenario[];
  /** The project's folder, from which each line's `path` starts. */
  folder: string | undefined;
}

export interface ProjectContext extends CheckContext {
  onEvidence?(evidence: Evidence): void;
  /** Given while a game is watched for rebuilds. */
  memory?: CheckMemory | undefined;
}

/** Checks each scenario in turn. `judgeProject` makes one verdict of what this gives. */
export async function checkScenarios(
  { game, project, scenarios, folder }: ProjectCheck,
  context: ProjectContext,
): Promise<Checked[]> {
  const { memory } = context;
  const gather = memory?.gather.bind(memory) ?? gatherEvidence;
  const checked: Checked[] = [];
  for (const [index, scenario] of scenarios.entries()) {
    context.signal?.throwIfAborted();
    const { name } = scenario;
    const options = playOptionsOf(project, scenario);
    const onProgress = ({ step, share, ...rest }: Progress): void =>
      context.onProgress({
        ...rest,
        step: scenarios.length > 1 ? `${name}: ${step}` : step,
        share: (index + share) / scenarios.length,
      });
    const wantsRemainder = context.wantsRemainder || Boolean(project.accept?.length);
    const evidence = await gather(game, options, {
      ...context,
      onProgress,
      wantsRemainder,
    });
    context.onEvidence?.(evidence);
    const { result } = audit(evidence);
    const lines = folder ? await withPaths(result.lines, game, folder) : result.lines;
    const risks = folder ? await withPaths(result.risks, game, folder) : result.risks;
    checked.push({ ...result, lines, risks, name });
  }
  memory?.endBuild();
  return checked;
}

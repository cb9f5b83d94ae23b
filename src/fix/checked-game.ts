import { checkScenarios, type ProjectCheck, type ProjectContext } from '../check/project/check.ts';
import type { Checked } from '../check/project/verdict.ts';
import { joinDiagnostics } from '../game/diagnostics.ts';
import { findBaseline } from '../measure/baseline.ts';
import type { Evidence } from '../measure/evidence.ts';
import type { FaultyGame } from './ways/way.ts';
import type { Workspace } from './workspace.ts';

const PAGE = /^\/[^?]*(?<=\/|\.html?)(\?|$)|^\/(\?|$)/;

export interface FixSetup extends ProjectCheck {
  /** The folder that holds the game's sources, if the user has said. */
  sourceFolder: string | undefined;
}

/** A game after its check, with one result and one evidence for each scenario. */
export interface CheckedGame extends FixSetup {
  checked: Checked[];
  evidence: Evidence[];
}

export async function checkForFix(setup: FixSetup, context: ProjectContext): Promise<CheckedGame> {
  const evidence: Evidence[] = [];
  const onEvidence = (one: Evidence): void => {
    evidence.push(one);
    context.onEvidence?.(one);
  };
  const checked = await checkScenarios(setup, { ...context, onEvidence });
  return { ...setup, checked, evidence };
}

/** What a way has to know of the game. */
export function faultyGameOf(
  { evidence }: CheckedGame,
  result: FaultyGame['result'],
  workspace: Workspace,
): FaultyGame {
  const pages = evidence.flatMap((one) => {
    const { page } = findBaseline(one).runs.mode;
    const frames = one.code.scripts?.filter((other) => other !== one.page && PAGE.test(other));
    return [page, ...(frames ?? [])].map((address) => address.replace(/[?#].*/, ''));
  });
  const scripts = evidence.flatMap(({ code }) => code.scripts ?? []);
  const { animatingWorkers: workers = [] } = joinDiagnostics(
    evidence.flatMap((one) => findBaseline(one).base?.diagnostics ?? []),
  );
  return { workspace, result, pages: [...new Set(pages)], scripts: [...new Set(scripts)], workers };
}

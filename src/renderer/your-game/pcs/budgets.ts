import type { ProjectBudgets } from '../../../game/project/schema.ts';
import { breachesOf } from '../../../lab/budgets.ts';
import { whyUnproved } from '../../../profile/pcs/reliability.ts';
import type { PcResult, ProfileResult } from '../../../profile/pcs/result.ts';
import { PC_FIGURES } from '../../../profile/pcs/wording.ts';

/** Makes a diagnosis of the budgets that a PC misses: what fails in CI must not run well here. */
export function withBudgets(result: ProfileResult, budgets: ProjectBudgets = {}): ProfileResult {
  return { ...result, pcs: result.pcs.map((pc) => heldTo(pc, budgets)) };
}

function heldTo(pc: PcResult, budgets: ProjectBudgets): PcResult {
  const missed = breachesOf(pc, budgets).flatMap(({ name, metric, limit, value }) => {
    const label = PC_FIGURES.find(({ key }) => key === metric)?.label;
    return value === null ? [] : `${label} is ${value}, and ${name} is ${limit}.`;
  });
  if (missed.length === 0) {
    const reason = pc.unavailable === null && whyUnproved(pc, budgets);
    return reason ? { ...pc, unavailable: `The budgets cannot be judged. ${reason}` } : pc;
  }
  const fix = "The project's budgets fail looplab profile.";
  const overBudget = { id: 'over-budget', title: 'Over budget', detail: missed.join(' '), fix };
  return { ...pc, diagnoses: [...pc.diagnoses, overBudget] };
}

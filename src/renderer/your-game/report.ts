import { saveText } from '../ui/saving.ts';
import { describeRun } from './outcome.ts';
import { withBudgets } from './pcs/budgets.ts';
import { reportClip } from './replay/clip.ts';
import { pcsReplay, timingReplay } from './replay/replays.ts';
import { gameReport, type ReportPart } from './report-page.ts';
import { game, project } from './setup/state.ts';
import { battery, pcs, refreshStudies, timing } from './studies.ts';
import type { AnyStudy } from './study.ts';
import { verdict } from './timing/verdict.ts';

export async function saveReport(): Promise<void> {
  await saveText('looplab-report.html', async () => {
    await refreshStudies();
    const clips = {
      timing: await reportClip(timingReplay.value),
      pcs: await reportClip(pcsReplay.value),
    };
    const profile = pcs.outcome.value?.result;
    return gameReport(
      game.value,
      {
        timing: partOf(timing, verdict.value),
        pcs: partOf(pcs, profile && withBudgets(profile, project.value.budgets)),
        battery: partOf(battery, battery.outcome.value?.result),
      },
      clips,
    );
  });
}

function partOf<Result>(
  study: AnyStudy,
  result: Result | undefined,
): ReportPart<Result> | undefined {
  const outcome = study.outcome.value;
  return (
    outcome && result && { result, run: describeRun(outcome), staleness: study.staleness.value }
  );
}

import type { CheckContext } from '../../check/check.ts';
import { playOptionsOf } from '../../check/project/options.ts';
import type { ProjectResult } from '../../check/project/verdict.ts';
import { messageOf } from '../../common/input-error.ts';
import { encodeInBrowser } from '../../replay/clip/in-browser.ts';
import { filmGame } from '../../replay/replay.ts';
import { panesFor, rerunOf } from '../../replay/rerun.ts';
import { type ReportClip, reportClipOf } from '../../report/clip.ts';
import type { Setup } from '../game/setup.ts';
import { printable } from '../output.ts';

/** The clip for a check's report, of its worst scenario. A report is worth having without one. */
export async function clipForReport(
  { game, project, scenarios }: Setup,
  result: ProjectResult,
  context: CheckContext,
): Promise<ReportClip | undefined> {
  const index = result.scenarios.findIndex(({ played }) => played === result.played);
  const [scenario, checked] = [scenarios[index], result.scenarios[index]];
  // A game that hung would only do so again.
  if (!scenario || !checked || checked.stopped) return undefined;
  try {
    const options = { ...playOptionsOf(project, scenario), ...rerunOf(checked), explore: false };
    const { films } = await filmGame(game, panesFor(checked), options, context);
    context.onProgress({ step: 'Encoding the clip', share: 1 });
    return reportClipOf(films, await encodeInBrowser(films, 'webm', context.launch));
  } catch (error) {
    context.signal?.throwIfAborted();
    console.error(printable(`The report has no clip. ${messageOf(error)}`));
    return undefined;
  }
}

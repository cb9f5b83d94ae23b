import type { ProjectResult } from '../../check/project/verdict.ts';
import { checkSections } from '../../check/report/index.ts';
import { LINES_STYLE } from '../../check/report/lines.ts';
import { shareable } from '../../common/shareable.ts';
import { profileSections } from '../../profile/pcs/report.ts';
import type { ProfileResult } from '../../profile/pcs/result.ts';
import { savingsSections } from '../../profile/savings/report.ts';
import type { SavingsResult } from '../../profile/savings/result.ts';
import { clipSection, type ReportClip } from '../../report/clip.ts';
import { type Content, html } from '../../report/html.ts';
import { reportPage } from '../../report/page.ts';

export interface ReportPart<Result> {
  result: Result;
  /** What was played, and when. */
  run: string;
  staleness: string | undefined;
}

/** Of the panes that are shown. */
interface Clips {
  timing?: ReportClip | undefined;
  pcs?: ReportClip | undefined;
}

interface Parts {
  timing: ReportPart<ProjectResult> | undefined;
  pcs: ReportPart<ProfileResult> | undefined;
  battery: ReportPart<SavingsResult> | undefined;
}

const STYLE = html`${LINES_STYLE}
main > article { margin-bottom: 2rem; }
article > header { margin-top: 1rem; }
article > header h2 { margin: 0; font-size: 1.3rem; }
article > header p { margin: 0; }
`;

/** All three views as one self-contained HTML file. */
export function gameReport(target: string, parts: Parts, clips: Clips = {}): string {
  const { game, timing, pcs, battery } = shareable({ game: target, ...parts });
  return reportPage({
    title: `Your game: ${game}`,
    subtitle: 'Whether it keeps its speed, how it runs on other PCs, and what a cap saves it.',
    style: STYLE,
    body: [
      chapter('Timing', 'Measured on simulated displays.', timing, (result) =>
        checkSections(result, clips.timing),
      ),
      chapter('PCs', 'Simulated, from costs that were measured here.', pcs, (result) => [
        clips.pcs && clipSection(clips.pcs),
        profileSections(result),
      ]),
      chapter('Battery', 'Measured here, but for the simulated speed.', battery, savingsSections),
    ],
  });
}

function chapter<Result>(
  title: string,
  kind: string,
  part: ReportPart<Result> | undefined,
  sections: (result: Result) => Content,
): Content {
  const about = part ? `${part.run}. ${kind}` : 'This was not run.';
  const warning =
    part?.staleness && html`<p class="warn"><strong>Out of date.</strong> ${part.staleness}</p>`;
  const head = html`<header><h2>${title}</h2><p class="muted">${about}</p>${warning}</header>`;
  return html`<article>${head}${part && sections(part.result)}</article>\n`;
}

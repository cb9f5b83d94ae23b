import { findingDetail, lineRemarks } from '../line-wording.ts';
import { faultsOf } from '../project/rebuild.ts';
import type { ProjectResult } from '../project/verdict.ts';
import type { Line, LineCause, Risk, RiskId } from '../result.ts';
import { describeFinding } from '../wording.ts';

export type Rule = LineCause | RiskId | 'drawn' | 'inconclusive' | 'unmatched-accept';

export const RULE_TITLES: Record<Rule, string> = {
  'per-frame': 'A step is taken once a frame',
  'per-frame-friction': 'Friction is applied once a frame',
  'per-frame-easing': 'Easing is applied once a frame',
  'frame-counter': 'Frames are counted, not time',
  'frame-time-in-fixed-step': "A fixed step uses the frame's time",
  rounding: 'A step is rounded',
  'frame-cap': 'A step is taken in each frame that a limiter lets through',
  'per-frame-chance': 'A chance is taken once a frame',
  'per-frame-call': 'A library is told to take a step once a frame',
  'per-frame-fade': 'A trail is faded once a frame',
  'timed-mouse': "The mouse's movement is multiplied by the frame's time",
  'time-jump': 'The game leaps after a stall or a hidden tab',
  'double-loop': 'The game loop is started twice',
  judder: 'A fixed step is drawn with no blending',
  drift: 'A curve differs a little with the refresh rate',
  drawn: 'Something drawn changes with the refresh rate',
  inconclusive: 'The game was not seen well enough to pass it',
  'unmatched-accept': 'An accepted finding matches no line',
};

/** One thing for CI to point at. Its texts come from the game, and may be anything. */
export interface CiNotice {
  rule: Rule;
  /** Only an error fails the run. */
  level: 'error' | 'warning' | 'note';
  text: string;
  /** From the project's folder, with forward slashes. */
  file: string;
  line?: Pick<Line, 'line' | 'column' | 'code' | 'within'>;
  /** What one with no line is about. Unlike the text, it holds no figure of this one run. */
  subject?: string;
}

/** What has no line of its own is put on `home`: the project file, or else the game's page. */
export function noticesOf(result: ProjectResult, home: string): CiNotice[] {
  const general = (
    rule: Rule,
    level: CiNotice['level'],
    subject: string,
    text: string,
  ): CiNotice => ({
    rule,
    subject,
    level,
    text,
    file: home,
  });
  return [
    ...result.lines.map(noticeOf),
    ...faultsOf(result).findings.map((finding) =>
      general(
        'drawn',
        'error',
        `${finding.channel} ${finding.name}`,
        `${describeFinding(finding)} (${findingDetail(finding)})`,
      ),
    ),
    ...result.risks.map((risk) => noticeOfRisk(risk, home)),
    ...result.scenarios
      .filter(({ verdict }) => verdict === 'inconclusive')
      .map(({ name, summary }) =>
        general('inconclusive', 'error', name, name ? `In "${name}": ${summary}` : summary),
      ),
    ...result.unmatched.map(({ file, code, problem }) =>
      general(
        'unmatched-accept',
        'warning',
        `${file} ${code}`,
        `Accepted in ${file}: ${code}\n${problem}`,
      ),
    ),
  ];
}

function noticeOf(line: Line): CiNotice {
  const fix = line.isRewrite ? `Write ${line.fix}` : line.fix;
  return {
    rule: line.cause,
    level: line.status === 'confirmed' ? 'error' : 'note',
    text: [`${line.summary}.`, line.code, fix, ...lineRemarks(line)].join('\n'),
    file: line.path ?? line.file,
    line,
  };
}

function noticeOfRisk(
  { id, summary, fix, path, file, line, code = '' }: Risk,
  home: string,
): CiNotice {
  return {
    rule: id,
    level: 'warning',
    text: `${summary}\n${fix}`,
    file: path ?? file ?? home,
    ...(line !== undefined && { line: { line, column: 1, code, within: '' } }),
  };
}

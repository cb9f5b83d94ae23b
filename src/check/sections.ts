import { problemLists } from '../game/traffic.ts';
import { labelOf } from '../measure/code/code.ts';
import type { Repaired } from '../measure/patch-trial.ts';
import type { AcceptedLine, Unmatched } from './project/accept.ts';
import type { Rebuild } from './project/rebuild.ts';
import type { ProjectResult, ScenarioResult } from './project/verdict.ts';
import type { CheckResult, Coverage, Explored, Finding, Line, Risk } from './result.ts';
import { type Advice, adviceFor, findingTitle, plural } from './wording.ts';

// What a result shows, and in which order. The terminal, the report and the app each draw this.

export type Tone = 'good' | 'warn' | 'bad';

export interface ListEntry {
  /** A word or two before it, such as "Fixed". */
  badge?: { text: string; tone: Tone };
  /** Such as `src/hero.ts:31`. */
  place?: string;
  text: string;
  isCode?: boolean;
}

interface Contents {
  verdict: Pick<CheckResult, 'verdict' | 'summary' | 'notes' | 'neededRoot'>;
  /** `name` stays the same from one result to the next, where `heading` may hold figures. */
  list: { name: string; heading: string; entries: ListEntry[] };
  replay: { scenario: ScenarioResult };
  lines: { lines: Line[] };
  patch: { repaired: Repaired };
  risks: { heading: string; risks: Risk[] };
  accepted: { accepted: AcceptedLine[]; unmatched: Unmatched[] };
  scenarios: { scenarios: ScenarioResult[]; shown: string };
  advice: { advice: Advice[] };
  speeds: Pick<CheckResult, 'rates' | 'hitchSpeed' | 'repaired'>;
  findings: { findings: Finding[] };
  coverage: { coverage: Coverage; seconds: number; explored: Explored | null };
}

export type ResultSection = {
  [Kind in keyof Contents]: { kind: Kind } & Contents[Kind];
}[keyof Contents];

/** A way to draw each kind of section. */
export type Drawers<Drawn> = { [Kind in keyof Contents]: (content: Contents[Kind]) => Drawn };

export interface SectionOptions {
  /** The scenario whose figures are shown. By default it is the one that has the verdict. */
  scenario?: string;
  /** What the latest build fixed and broke. */
  rebuild?: Rebuild | undefined;
}

export function draw<Drawn>(section: ResultSection, drawers: Drawers<Drawn>): Drawn {
  return (drawers[section.kind] as (content: ResultSection) => Drawn)(section);
}

export function sectionsOf(
  result: ProjectResult,
  { scenario, rebuild }: SectionOptions = {},
): ResultSection[] {
  const { lines, repaired, risks, accepted, unmatched, scenarios, findings } = result;
  const shown =
    scenarios.find(({ name }) => name === scenario) ??
    (scenarios.find(({ verdict }) => verdict === result.verdict) as ScenarioResult);
  const advice = adviceFor(result);
  const goesAnotherWay = findings.some(({ difference }) => difference);
  // How far a hero falls once he is through the floor is no speed.
  const hasSpeeds =
    shown.verdict !== 'inconclusive' && !(goesAnotherWay && findings[0]?.measure === 'distance');
  const sections: (ResultSection | false | null | undefined)[] = [
    { kind: 'verdict', ...result },
    rebuild && rebuildSection(rebuild),
    result.changes && changesSection(result.changes),
    { kind: 'replay', scenario: shown },
    lines.length > 0 && { kind: 'lines', lines },
    goesAnotherWay && { kind: 'findings', findings },
    advice.length > 0 && { kind: 'advice', advice },
    repaired && { kind: 'patch', repaired },
    risks.length > 0 && { kind: 'risks', heading: plural(risks.length, 'risk'), risks },
    { kind: 'accepted', accepted, unmatched },
    scenarios.length > 1 && { kind: 'scenarios', scenarios, shown: shown.name },
    hasSpeeds && { kind: 'speeds', ...shown },
    findings.length > 0 && !goesAnotherWay && { kind: 'findings', findings },
    ...problemLists(result).map(({ heading, items }) =>
      list(
        heading,
        items.map((text) => ({ text })),
      ),
    ),
    { kind: 'coverage', ...shown },
    shown.coverage.neverRan.length > 0 && neverRanSection(shown.coverage),
  ];
  return sections.filter((section): section is ResultSection => Boolean(section));
}

function list(name: string, entries: ListEntry[], detail?: string): ResultSection {
  return { kind: 'list', name, heading: detail ? `${name}: ${detail}` : name, entries };
}

function rebuildSection(rebuild: Rebuild): ResultSection {
  const badges = {
    fixed: { text: 'Fixed', tone: 'good' },
    new: { text: 'New', tone: 'bad' },
    unseen: { text: 'Not seen', tone: 'warn' },
  } as const;
  const entries = (['fixed', 'new', 'unseen'] as const).flatMap((status): ListEntry[] => {
    const [badge, { lines, findings }] = [badges[status], rebuild[status]];
    return [
      ...lines.map((line) => ({ badge, place: labelOf(line), text: line.code, isCode: true })),
      ...findings.map((finding) => ({ badge, text: findingTitle(finding) })),
    ];
  });
  return list('Since the last check', entries, rebuild.summary);
}

function changesSection(changes: NonNullable<CheckResult['changes']>): ResultSection {
  const detail = changes.length > 0 ? plural(changes.length, 'change') : 'all happens as it did';
  return list(
    'At 60 Hz, beside the earlier check',
    changes.map(({ summary }) => ({ text: summary })),
    detail,
  );
}

function neverRanSection({ neverRan }: Coverage): ResultSection {
  const entries = neverRan.map(
    (one): ListEntry => ({
      ...(one.writesPerFrame && { badge: { text: 'Per frame', tone: 'warn' } }),
      place: labelOf(one),
      text: one.name,
      isCode: true,
    }),
  );
  return list('Never ran', entries, plural(neverRan.length, 'function'));
}

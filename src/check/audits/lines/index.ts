import { labelOf } from '../../code/code.ts';
import type { Digest } from '../../instruments/digest/digest.ts';
import type { Change } from '../../instruments/state/change.ts';
import { RATES_HZ } from '../../rates.ts';
import type { Finding, Line, Repaired } from '../../result.ts';
import { plural } from '../../wording.ts';
import { changedIn, type Reference } from '../drawn/index.ts';
import type { Drawing } from '../drawn/judge.ts';
import type { Runs } from '../runs.ts';
import { toLine } from './describe.ts';
import { readingsOf } from './readings.ts';
import { auditRepair, repairsFor, withoutInnocents } from './repair.ts';
import { findSuspects, isLikelyHarmless, type Suspect } from './suspects.ts';
import { MOST_TRIED, type Trial, trySuspects } from './trials.ts';

const MOST_LINES = 40;
/** With more per-frame lines than this, the game was written for a fixed step. */
const MOST_TO_MEND = 7;

export interface LineAudit {
  lines: Line[];
  /** The drawn findings, each tied to its lines. */
  findings: Finding[];
  needsFixedStep: boolean;
  repaired: Repaired | null;
  repairs: Change[];
  /** How many places in the code changed the game's state from frame to frame. */
  writes: number;
  notes: string[];
}

/** Finds the lines whose steps depend on the rate, tries each, and judges the game repaired. */
export function auditLines(
  runs: Runs,
  reference: Reference,
  drawing: Drawing,
  differences: (digest: Digest[]) => number,
): LineAudit {
  const { code, ignore } = runs.evidence;
  const atRates = new Map(RATES_HZ.map((hz) => [hz, runs.at(hz)]));
  const uneven = runs.footing.isRewritten ? runs.uneven() : undefined;
  const readings = readingsOf(atRates, uneven, (site) => code.sites[site]?.shape);
  const suspects = findSuspects(readings, code).filter(
    ({ source }) => !ignore.some((text) => labelOf(source).includes(text)),
  );

  // Until every rate has been run, it is not known what the suspects are.
  const isReady = runs.wanted.size === 0;
  const trials = isReady
    ? trySuspects(runs, suspects, differences, drawing.faults.length > 0)
    : new Map<Suspect, Trial>();
  const matters = (suspect: Suspect): boolean => (trials.get(suspect)?.differences ?? 0) > 0;
  const untried = suspects.filter((suspect) => !trials.has(suspect) && !isLikelyHarmless(suspect));
  const accused = suspects.some(matters) ? [...suspects.filter(matters), ...untried] : [];
  const guilty =
    runs.wanted.size === 0 && accused.length > 0 ? withoutInnocents(runs, accused) : undefined;
  // A second core would otherwise wait, and the other rates are nearly always needed.
  const toRepair = guilty ?? (runs.wanted.size === 1 && isReady ? accused : []);
  const repaired = toRepair.length > 0 ? auditRepair(runs, reference, toRepair) : null;

  const confirmed = (guilty ?? accused).filter(matters);
  const effects = new Map(
    confirmed.map((suspect) => [suspect, effectsOf(runs, reference, drawing, trials.get(suspect))]),
  );
  const causes = (finding: Finding): Suspect[] =>
    confirmed.filter((suspect) => effects.get(suspect)?.includes(finding));
  const weightOf = (suspect: Suspect): number[] => [
    Number(!suspect.source.isEngine),
    effects.get(suspect)?.length ?? 0,
    trials.get(suspect)?.differences ?? 0,
  ];
  const suspected = suspects.filter(
    (suspect) =>
      !matters(suspect) &&
      !isLikelyHarmless(suspect) &&
      (!accused.includes(suspect) || (guilty ?? accused).includes(suspect)),
  );
  const lineOf = new Map(
    confirmed.map((suspect) => [
      suspect,
      toLine(
        code,
        suspect,
        'confirmed',
        effects.get(suspect)?.find((finding) => causes(finding).length === 1),
      ),
    ]),
  );
  const lines = [
    ...confirmed
      .toSorted((a, b) => compareWeights(weightOf(b), weightOf(a)))
      .flatMap((suspect) => lineOf.get(suspect) ?? []),
    ...suspected
      .slice(0, MOST_LINES)
      .map((suspect) => toLine(code, suspect, 'suspected', undefined)),
  ];
  const isComplete = runs.wanted.size === 0;
  const notes = [
    isComplete &&
      untried.length > 0 &&
      `Only ${MOST_TRIED} lines are tried one by one, so ${plural(untried.length, 'more line')} could not be confirmed.`,
    lines.length > MOST_LINES && `Only the first ${MOST_LINES} lines are listed.`,
    [...confirmed, ...suspected].some(
      ({ source }) => !source.isMapped && !source.isEngine && isBuilt(code.files[source.file]),
    ) &&
      'These places are in built code. With a source map, such as `build.sourcemap` in Vite, they would be named in your own files.',
  ];
  return {
    lines: lines.slice(0, MOST_LINES),
    findings: drawing.findings.map((finding) => ({
      ...finding,
      lines: causes(finding)
        .flatMap((suspect) => lineOf.get(suspect) ?? [])
        .map(labelOf),
    })),
    needsFixedStep: toRepair.length > MOST_TO_MEND,
    repaired: isComplete ? repaired : null,
    repairs: repairsFor(toRepair),
    writes: new Set(readings.map(({ fastest }) => fastest.site)).size,
    notes: notes.filter((note) => note !== false),
  };
}

/** The findings whose things moved otherwise when one line was changed. */
function effectsOf(
  runs: Runs,
  { base }: Reference,
  { findings, faults }: Drawing,
  trial: Trial | undefined,
): Finding[] {
  if (!trial || trial.recording.drawn.length === 0) return [];
  const isChanged = changedIn(runs.evidence, base, trial.recording);
  return findings.filter((_, index) => {
    const group = faults[index] ?? [];
    return group.filter(isChanged).length >= group.length / 2;
  });
}

function compareWeights(a: number[], b: number[]): number {
  return a.map((weight, index) => weight - (b[index] ?? 0)).find(Boolean) ?? 0;
}

/** Nobody writes a line this long. */
function isBuilt(text: string = ''): boolean {
  return text.split('\n').some((line) => line.length > 500);
}

import { type Code, labelOf } from '../../../measure/code/code.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Assessment } from '../../../measure/speed/weigh.ts';
import type { Finding, Line } from '../../result.ts';
import { plural } from '../../wording.ts';
import { changedIn, type Reference } from '../drawn/index.ts';
import type { Drawing } from '../drawn/judge.ts';
import { faultOf, toLine } from './describe.ts';
import { isLikelyHarmless, type Suspect } from './suspects.ts';
import { MOST_TRIED, type Trial } from './trials.ts';

const MOST_LINES = 40;
const SAME_PACE = 0.03;
/** Nobody writes a line this long. */
const BUILT_LINE_LENGTH = 500;
const MAP_WOULD_HELP =
  'If these files were built from others, a source map, such as `build.sourcemap` in Vite, would name the lines in your own.';

interface Confirmed {
  suspect: Suspect;
  differences: number;
  /** The findings whose things moved otherwise when it was changed. */
  effects: Finding[];
}

/** Puts the confirmed lines first, by how much they change, and ties each finding to its own. */
export function listLines(
  { evidence }: Runs,
  { base }: Reference,
  drawing: Drawing,
  suspects: Suspect[],
  trials: Map<string, Trial>,
  isTried: boolean,
): { lines: Line[]; findings: Finding[]; notes: string[]; untried: number } {
  const confirmed = suspects
    .flatMap((suspect): Confirmed[] => {
      const trial = trials.get(suspect.key);
      if (!trial?.differences) return [];
      const isChanged =
        trial.recording.drawn.length > 0
          ? changedIn(evidence, base, trial.recording)
          : (thing: Assessment) => keepsPace(suspect, thing);
      const effects = drawing.findings.filter((_, index) => {
        const things = drawing.faults[index] ?? [];
        return things.filter(isChanged).length >= things.length / 2;
      });
      return [{ suspect, differences: trial.differences, effects }];
    })
    .sort(byWeight);
  const causesOf = (finding: Finding): Confirmed[] =>
    confirmed.filter(({ effects }) => effects.includes(finding));
  const lineOf = ({ suspect, effects }: Confirmed): Line =>
    toLine(
      evidence.code,
      faultOf(suspect),
      'confirmed',
      effects.find((finding) => causesOf(finding).length === 1),
    );

  const untried = suspects.filter(
    (suspect) => !trials.has(suspect.key) && !(suspect.write.isEngine && isLikelyHarmless(suspect)),
  );
  const suspected = suspects.filter(
    (suspect) =>
      untried.includes(suspect) ||
      !(trials.get(suspect.key)?.differences || isLikelyHarmless(suspect)),
  );
  const lines = new Map(confirmed.map((one) => [one, lineOf(one)]));
  const listed = [
    ...lines.values(),
    ...suspected.map((suspect) =>
      toLine(evidence.code, faultOf(suspect), trials.has(suspect.key) ? 'suspected' : 'untried'),
    ),
  ];
  const notes = [
    isTried &&
      untried.length > 0 &&
      confirmed.length > 0 &&
      `At most ${MOST_TRIED} lines are tried one by one, so ${plural(untried.length, 'more line')} could not be confirmed.`,
    listed.length > MOST_LINES &&
      `Only the first ${MOST_LINES} of ${listed.length} lines are listed.`,
    [...confirmed.map(({ suspect }) => suspect), ...suspected].some((one) =>
      lacksMap(one, evidence.code),
    ) && MAP_WOULD_HELP,
  ];
  return {
    lines: listed.slice(0, MOST_LINES),
    findings: drawing.findings.map((finding) => ({
      ...finding,
      lines: causesOf(finding)
        .flatMap((one) => lines.get(one) ?? [])
        .map(labelOf),
    })),
    untried: untried.length,
    notes: notes.filter((note) => note !== false),
  };
}

/** A trial that kept no drawing does not tell what it moved, but a thing that goes at its pace does. */
function keepsPace({ steps }: Suspect, { motion }: Assessment): boolean {
  const pace = (motion.distances.at(-1) ?? 0) / (motion.movingMs.at(-1) ?? 0);
  const paces = steps.flatMap(({ reading: { atRate, law } }) => {
    const base = law === 'exponential' ? undefined : atRate.get(BASE_HZ);
    return base ? Math.exp(base.steps.mean) / base.gapMs : [];
  });
  return [...paces, Math.hypot(...paces)].some((one) => Math.abs(one / pace - 1) < SAME_PACE);
}

function byWeight(a: Confirmed, b: Confirmed): number {
  return (
    Number(a.suspect.source.isEngine) - Number(b.suspect.source.isEngine) ||
    b.effects.length - a.effects.length ||
    b.differences - a.differences
  );
}

function lacksMap({ source }: Suspect, { files }: Code): boolean {
  const lines = source.isMapped || source.isEngine ? [] : (files[source.file] ?? '').split('\n');
  return lines.some(({ length }) => length > BUILT_LINE_LENGTH);
}

import { addOnce, noProblems, type Problems } from '../../game/traffic.ts';
import { labelOf } from '../code/code.ts';
import type { Evidence, Recording } from '../evidence.ts';
import { RATES_HZ } from '../rates.ts';
import type { Request } from '../request.ts';
import type { CheckResult, Judgement, Line, Picture } from '../result.ts';
import { plural } from '../wording.ts';
import { caveats } from './caveats.ts';
import { coverageOf } from './coverage.ts';
import { DOUBTS } from './doubts/index.ts';
import { NO_DRAWING } from './drawn/judge.ts';
import { findFooting } from './footing.ts';
import { investigate } from './investigate.ts';
import { Runs } from './runs.ts';

const INCOMPLETE = 'The evidence lacks runs that are needed. Check the game again.';

export interface Audit {
  /** The best that can be said. While runs are wanted, it is never `independent`. */
  result: CheckResult;
  wanted: Request[];
}

/** Judges a game by its evidence alone. */
export function audit(evidence: Evidence): Audit {
  const { runs, base, notes } = findFooting(evidence);
  const { drawing, lineAudit, answersInput, recordings } = investigate(runs, base);
  const { lines, findings, needsFixedStep, repaired, repairs, writes } = lineAudit;
  const wanted = [...runs.wanted.values()];
  const problems = problemsIn(recordings);
  const coverage = coverageOf(runs, recordings, drawing.followed, writes);

  const facts = base && {
    evidence,
    base,
    recordings,
    problems,
    drawing,
    answersInput,
    functionsRun: coverage.functionsRun,
    untried: lineAudit.untried,
  };
  const doubt = (): string | undefined =>
    facts && wanted.length === 0
      ? DOUBTS.map((one) => one(facts)).find(Boolean)
      : (evidence.stopped ?? INCOMPLETE);
  const { verdict, summary, rates, hitchSpeed, followed, kept, unrepeatable } = conclude(
    drawing,
    lines,
    doubt,
  );
  const judgement = { verdict, summary, rates, hitchSpeed, followed, kept, unrepeatable, findings };
  const { explored, input } = evidence;
  const result: CheckResult = {
    game: evidence.game,
    ...judgement,
    lines,
    needsFixedStep,
    repaired,
    coverage,
    seconds: evidence.seconds,
    notes: [
      ...notes,
      ...drawing.notes,
      ...lineAudit.notes,
      ...caveats(evidence, base, judgement, problems),
    ],
    ...problems,
    explored: explored ? { input, steps: explored.steps } : null,
    neededRoot: evidence.neededRoot ?? null,
    tookMs: evidence.tookMs,
    repairs,
    pictures: picturesIn(runs),
  };
  return { result, wanted };
}

/** A confirmed line or a drawn fault fails a game. It passes only if nothing casts doubt on that. */
function conclude(drawing: Judgement, lines: Line[], doubt: () => string | undefined): Judgement {
  const confirmed = lines.filter(({ status }) => status === 'confirmed');
  const [first] = confirmed;
  if (first) {
    const count = `${plural(confirmed.length, 'line')} ${confirmed.length === 1 ? 'makes' : 'make'} the game depend on the refresh rate`;
    if (drawing.verdict === 'dependent')
      return { ...drawing, summary: `${count}. ${drawing.summary}` };
    const summary = `${count}. At ${labelOf(first)}, ${first.summary[0]?.toLowerCase()}${first.summary.slice(1)}.`;
    return { ...drawing, verdict: 'dependent', summary, rates: first.rates, hitchSpeed: null };
  }
  const summary = drawing.verdict === 'dependent' ? undefined : doubt();
  const { rates } = NO_DRAWING;
  return summary
    ? { ...drawing, verdict: 'inconclusive', summary, rates, hitchSpeed: null }
    : drawing;
}

function problemsIn(recordings: Recording[]): Problems {
  const problems = noProblems();
  for (const recording of recordings) {
    for (const kind of Object.keys(problems) as (keyof Problems)[]) {
      for (const item of recording.problems[kind]) addOnce(problems[kind], item);
    }
  }
  return problems;
}

function picturesIn({ evidence, footing }: Runs): Picture[] {
  // Looking for a picture must not ask for its run.
  const runs = new Runs(evidence, footing);
  return RATES_HZ.flatMap((hz) => {
    const picture = runs.at(hz)?.picture;
    return picture ? [{ hz, ...picture }] : [];
  });
}

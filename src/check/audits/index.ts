import { addOnce, noProblems, type Problems } from '../../game/traffic.ts';
import { findBaseline } from '../../measure/baseline.ts';
import type { Evidence, Recording } from '../../measure/evidence.ts';
import type { RunRequest } from '../../measure/runs.ts';
import { nextRuns } from '../plan.ts';
import type { CheckResult, Judgement, Line, Remainder } from '../result.ts';
import { describeLines } from '../wording.ts';
import type { PassFacts } from './case.ts';
import { caveats } from './caveats.ts';
import { coverageOf } from './coverage.ts';
import { type Drawing, NO_DRAWING } from './drawn/judge.ts';
import { errorInPlay } from './error-in-play.ts';
import { INCONCLUSIVE_RULES } from './inconclusive/index.ts';
import { investigate } from './investigate.ts';
import { type ScaledGame, whyScalingIsInconclusive } from './remainder.ts';

const INCOMPLETE = 'The evidence lacks runs that are needed. Check the game again.';

export interface Audit {
  /** The best that can be said. While runs are wanted, it is never `independent`. */
  result: CheckResult;
  wanted: RunRequest[];
}

/** Judges a game by its evidence alone. */
export function audit(evidence: Evidence): Audit {
  const baseline = findBaseline(evidence);
  const { runs, base, notes } = baseline;
  const investigation = investigate(runs, base);
  const { drawing, lineAudit, recordings } = investigation;
  const { lines, needsFixedStep, writes, untried } = lineAudit;
  const wanted = nextRuns(baseline, investigation.needs);
  const problems = problemsIn(recordings);
  const coverage = coverageOf(runs, recordings, drawing.followed, writes);
  const { functionsRun } = coverage;

  const facts =
    base && wanted.length === 0
      ? { evidence, base, recordings, problems, drawing, functionsRun, untried }
      : undefined;
  const withNotes = (judgement: Judgement): Remainder => ({
    ...judgement,
    notes: [
      ...notes,
      ...drawing.notes,
      ...lineAudit.notes,
      ...caveats(evidence, base, judgement, problems),
    ],
  });
  const findings = drawing.faults.length > 0 ? lineAudit.findings : drawing.findings;
  const unfinished = evidence.stopped ?? INCOMPLETE;
  const confirmed = lines.filter(({ status }) => status === 'confirmed');
  const judgement =
    failByLines(drawing, confirmed) ??
    unlessInconclusive(drawing, facts ? whyInconclusive(facts) : unfinished);
  const remainder =
    facts && investigation.scaled
      ? judgeRemainder(facts, investigation.scaled)
      : unlessInconclusive(NO_DRAWING, unfinished);
  const error = base && errorInPlay(base, problems);
  const summary = error ? `${error.sentence} ${judgement.summary}` : judgement.summary;
  const { explored, input } = evidence;
  const result: CheckResult = {
    game: evidence.game,
    ...withNotes({ ...judgement, summary, findings }),
    risks: investigation.risks,
    lines,
    needsFixedStep,
    repaired: null,
    remainder: confirmed.length > 0 ? withNotes(remainder) : null,
    stopped: recordings.find(({ stopped }) => stopped)?.stopped ?? evidence.stopped ?? null,
    diedInPlay: error?.isFatal ?? false,
    coverage,
    seconds: evidence.seconds,
    ...problems,
    play: evidence.play ?? null,
    explored: explored ? { input, steps: explored.steps } : null,
    played: { input, seeds: base?.diagnostics.seeds?.map(([, given]) => given) ?? [] },
    neededRoot: evidence.neededRoot ?? null,
    tookMs: evidence.tookMs,
    changes: evidence.changes,
  };
  return { result, wanted };
}

/** A confirmed line fails a game, whatever was drawn. */
function failByLines(drawing: Drawing, confirmed: Line[]): Judgement | undefined {
  const [first] = confirmed;
  if (!first) return undefined;
  const judgement = judgementOf(drawing);
  if (drawing.verdict === 'dependent') {
    return { ...judgement, summary: describeLines(confirmed, drawing.summary) };
  }
  const summary = describeLines(confirmed, undefined);
  return { ...judgement, verdict: 'dependent', summary, rates: first.rates, hitchSpeed: null };
}

/** A drawn fault fails a game too. It passes only if there is no `reason` to call it inconclusive. */
function unlessInconclusive(drawing: Drawing, reason: string | undefined): Judgement {
  const judgement = judgementOf(drawing);
  if (drawing.verdict === 'dependent' || !reason) return judgement;
  const { rates } = NO_DRAWING;
  return { ...judgement, verdict: 'inconclusive', summary: reason, rates, hitchSpeed: null };
}

/** With its lines scaled by time, a game has to clear every bar that any other game has. */
function judgeRemainder(facts: PassFacts, scaled: ScaledGame): Judgement {
  const { drawing } = scaled;
  const recordings = [...facts.recordings, ...scaled.recordings];
  return unlessInconclusive(
    drawing,
    whyInconclusive({ ...facts, drawing, recordings }) ?? whyScalingIsInconclusive(facts, scaled),
  );
}

function whyInconclusive(facts: PassFacts): string | undefined {
  return INCONCLUSIVE_RULES.map((one) => one(facts)).find(Boolean);
}

function judgementOf(drawing: Drawing): Judgement {
  const { verdict, summary, rates, hitchSpeed, findings, partsAt } = drawing;
  const { followed, kept, unrepeatable } = drawing;
  return { verdict, summary, rates, hitchSpeed, followed, kept, unrepeatable, findings, partsAt };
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

import { NO_INPUT } from '../game/input.ts';
import type { CheckResult, Finding, Judgement, Line } from './result.ts';
import { worstOf } from './wording.ts';

/** A result as the app kept it in version 1 of its files, with all that it lacks filled in. */
export function resultFromVersion1<Result extends CheckResult>(old: Result): Result {
  return {
    ...withMoments(old),
    remainder: old.remainder && withMoments(old.remainder),
    lines: old.lines.map(lineFromVersion1),
    coverage: { ...old.coverage, neverRan: [] },
    risks: [],
    play: null,
    diedInPlay: false,
    played: { input: old.explored?.input ?? NO_INPUT, seeds: [] },
    // Its repair was made in memory, and is no patch.
    repaired: null,
  };
}

export function lineFromVersion1(old: Line): Line {
  return { ...old, wasTried: old.status === 'confirmed', faultySteps: [] };
}

function withMoments<One extends Judgement>(old: One): One {
  const findings = old.findings.map(
    (finding): Finding => ({
      ...finding,
      hz: worstOf(finding.rates).hz,
      atMs: 0,
      difference: null,
      likelyLine: null,
      spots: [],
    }),
  );
  return { ...old, findings, partsAt: null };
}

import { labelOf, type Source } from '../../../measure/code/code.ts';
import type { Change } from '../../../measure/instruments/state/change.ts';
import { RATES_HZ } from '../../../measure/rates.ts';
import { steadyRun, unevenRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Needs } from '../../plan.ts';
import type { Finding, Line } from '../../result.ts';
import type { Reference } from '../drawn/index.ts';
import type { Drawing } from '../drawn/judge.ts';
import type { Differences } from '../sameness.ts';
import { auditChance } from './chance.ts';
import { fadingLines } from './fades.ts';
import { listLines } from './list.ts';
import { readingsOf } from './readings.ts';
import { scaledRun, scalingsFor, slowsWhenScaled, withoutTimedSteps } from './scaled.ts';
import { findSuspects, isLikelyHarmless, type Suspect } from './suspects.ts';
import { type Trial, trySuspects } from './trials.ts';

/** With more per-frame lines than this, the game was written for a fixed step. */
const MOST_TO_MEND = 7;
const USE_FIXED_STEP =
  'Leave it as it is, and run the whole game at a fixed step with lockFrames(60).';

export interface LineAudit {
  lines: Line[];
  /** The drawn findings, each tied to its lines. */
  findings: Finding[];
  /** How many of the game's own lines look per frame, and could not be tried. */
  untried: number;
  needsFixedStep: boolean;
  /** What makes the faulty lines follow the frame's time, to see what else is wrong. */
  scalings: Change[];
  /** How many places in the code changed the game's state from frame to frame. */
  writes: number;
  notes: string[];
  needs: Pick<Needs, 'confirm' | 'prove'>;
}

export const NO_LINES: LineAudit = {
  lines: [],
  findings: [],
  untried: 0,
  needsFixedStep: false,
  scalings: [],
  writes: 0,
  notes: [],
  needs: { confirm: [], prove: [] },
};

/** Finds the lines whose steps depend on the rate, and tries each. */
export function auditLines(
  runs: Runs,
  reference: Reference,
  drawing: Drawing,
  differences: Differences,
  isScreened: boolean,
): LineAudit {
  const { code, ignore } = runs.evidence;
  const atRates = new Map(RATES_HZ.map((hz) => [hz, runs.get(steadyRun(hz))]));
  const readings = readingsOf(atRates, runs.get(unevenRun()), (site) => code.sites[site]?.shape);
  const isWanted = (place: Pick<Source, 'file' | 'line'>): boolean =>
    !ignore.some((text) => labelOf(place).includes(text));
  const calls = [...atRates.values()].flatMap(
    (run) => run?.state.flatMap((one) => one.calls ?? []) ?? [],
  );
  const rules = new Map(calls.map(({ site, rule }) => [site, rule]));
  const suspects = findSuspects(readings, code, rules).filter(({ source }) => isWanted(source));
  const chance = isScreened
    ? auditChance(runs, atRates, differences, isWanted)
    : { lines: [], needs: [] };

  // Each stage waits for the runs of the one before.
  const { trials, needs: confirm } = isScreened
    ? trySuspects(runs, suspects, differences, drawing.faults.length > 0)
    : { trials: new Map<string, Trial>(), needs: [] };
  const isTried = isScreened && runs.has(confirm);
  const shown = shownToMatter(suspects, trials);
  // Scaling clears only a step that another feeds, or one whose game shows no fault.
  const isLoneFault = drawing.faults.length > 0 && shown.flatMap(({ steps }) => steps).length === 1;
  const mayScale = isTried && shown.length > 0 && !isLoneFault;
  const kept = mayScale ? withoutTimedSteps(runs, shown) : shown;
  // Lines whose scaling slows a game in which nothing was seen to be wrong were doing their job.
  const mayBeMeant = mayScale && kept.length > 0 && drawing.verdict === 'independent';
  const isWorse = mayBeMeant && slowsWhenScaled(runs, reference.base, kept);
  const prove = mayScale ? [scaledRun(shown), ...(mayBeMeant ? [scaledRun(kept)] : [])] : [];
  const faulty = isWorse ? [] : kept;

  const remaining = [...faulty, ...suspects.filter((suspect) => !shown.includes(suspect))];
  const listed = listLines(runs, reference, drawing, remaining, trials, isTried);
  const needsFixedStep = faulty.length > MOST_TO_MEND;
  const lines = [
    ...listed.lines,
    ...chance.lines,
    ...fadingLines(runs.evidence, atRates).filter(isWanted),
  ].sort((a, b) => Number(b.status === 'confirmed') - Number(a.status === 'confirmed'));
  return {
    ...listed,
    lines: lines.map((line) => (needsFixedStep ? { ...line, fix: USE_FIXED_STEP } : line)),
    untried: listed.untried + chance.lines.filter(({ wasTried }) => !wasTried).length,
    notes: isWorse ? [...listed.notes, whyCleared(kept)] : listed.notes,
    needsFixedStep,
    scalings: scalingsFor(faulty),
    writes: new Set(readings.map(({ fastest }) => fastest.site)).size,
    needs: { confirm: [...confirm, ...chance.needs], prove },
  };
}

/** The lines that were shown to matter, and with them those that there was no time to try. */
function shownToMatter(suspects: Suspect[], trials: Map<string, Trial>): Suspect[] {
  const matters = (suspect: Suspect): boolean => Boolean(trials.get(suspect.key)?.differences);
  const isUntried = (suspect: Suspect): boolean =>
    !trials.has(suspect.key) && !isLikelyHarmless(suspect);
  return suspects.some(matters) ? suspects.filter((one) => matters(one) || isUntried(one)) : [];
}

function whyCleared(suspects: Suspect[]): string {
  const labels = new Set(suspects.map(({ source }) => labelOf(source)));
  return `Something is counted by the frame at ${[...labels].join(', ')}. The game keeps its speed as it is, and slows down when that is scaled by time, so it is taken to be meant.`;
}

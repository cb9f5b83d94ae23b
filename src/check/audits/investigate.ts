import type { Recording } from '../../measure/evidence.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import type { Runs } from '../../measure/runs.ts';
import { auditDrawing, movesIn } from './drawn/index.ts';
import { type Drawing, NO_DRAWING } from './drawn/judge.ts';
import { auditLines, type LineAudit } from './lines/index.ts';
import { type RepairedGame, repairedGame } from './remainder.ts';
import { differencesFrom } from './sameness.ts';

const LEAST_DAWDLE_MS = 5;
const NO_LINES: LineAudit = {
  lines: [],
  findings: [],
  untried: 0,
  needsFixedStep: false,
  repaired: null,
  repairs: [],
  writes: 0,
  notes: [],
};

export interface Investigation {
  drawing: Drawing & { notes: string[] };
  lineAudit: LineAudit;
  /** Once there are confirmed lines, and all the runs with them repaired. */
  repaired?: RepairedGame | undefined;
  answersInput: boolean;
  /** The runs of the game as it is: those with a line changed may fail without its being at fault. */
  recordings: Recording[];
}

/** Compares the game's drawing and its state across the rates, as far as there are runs for it. */
export function investigate(runs: Runs, base: Recording | undefined): Investigation {
  const { evidence } = runs;
  const nothing = {
    drawing: { ...NO_DRAWING, notes: [] },
    lineAudit: NO_LINES,
    answersInput: false,
    recordings: base ? [base] : [],
  };
  if (!base || base.stopped) return nothing;
  const frameMs = base.tookMs / (evidence.seconds * BASE_HZ);
  const control = runs.control(
    base.diagnostics.foreignClocks.length > 0 ? Math.max(LEAST_DAWDLE_MS, frameMs) : 0,
  );
  if (control?.stopped) return { ...nothing, recordings: [base, control] };

  // Until the control has been run, the other rates can be asked for without it.
  const reference = { base, control: control ?? base };
  const differences = differencesFrom(base.digest, reference.control.digest);
  const tellsOfInput = (): boolean => {
    const { explored, input } = evidence;
    if (explored || input.events.length === 0 || !control) return Boolean(explored?.steps.length);
    const without = runs.withoutInput((digest) => differences(digest) > 0);
    return without !== undefined && differences(without.digest) > 0;
  };
  const isActive = movesIn(evidence, base) || base.state.some(({ tallies }) => tallies.length > 0);
  if (!isActive) return { ...nothing, answersInput: tellsOfInput() };

  const drawing = auditDrawing(runs, reference);
  const uneven = runs.runMode.isRewritten ? runs.uneven() : undefined;
  const recordings = [...new Set([base, ...runs.used])];
  const lineAudit = auditLines(runs, { ...reference, uneven }, drawing, differences);
  const hasLines = lineAudit.lines.some(({ status }) => status === 'confirmed');
  const repaired =
    hasLines && runs.isComplete ? repairedGame(runs, reference, lineAudit.repairs) : undefined;
  const best = hasLines ? repaired?.drawing : drawing;
  const mayPass = best !== undefined && best.verdict !== 'dependent' && best.followed > 0;
  // It matters only to a pass, so it waits until the rates have been run.
  const answersInput = mayPass ? tellsOfInput() : true;
  return { drawing, lineAudit, repaired, answersInput, recordings };
}

import { movesIn } from '../../measure/drawn-run.ts';
import type { Recording } from '../../measure/evidence.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { repeatRun, unevenRun } from '../../measure/run-spec.ts';
import type { Runs } from '../../measure/runs.ts';
import { type Needs, NO_NEEDS } from '../plan.ts';
import type { Risk } from '../result.ts';
import { auditDrawing, type DrawingAudit, drawingNeeds } from './drawn/index.ts';
import { NO_DRAWING } from './drawn/judge.ts';
import { auditLines, type LineAudit, NO_LINES } from './lines/index.ts';
import { type ScaledGame, scaledGame } from './remainder.ts';
import { auditRisks } from './risks/index.ts';
import { withCode } from './risks/place.ts';
import { auditSameGame } from './same-game/index.ts';
import { differencesFrom } from './sameness.ts';

const LEAST_REAL_DELAY_MS = 5;

export interface Investigation {
  drawing: DrawingAudit;
  risks: Risk[];
  lineAudit: LineAudit;
  /** Once there are confirmed lines, if the remainder is wanted. */
  scaled?: ScaledGame | undefined;
  /** The runs of the game as it is: those with a line changed may fail without its being at fault. */
  recordings: Recording[];
  needs: Needs;
}

/** Compares the game's drawing and its state across the rates, as far as there are runs for it. */
export function investigate(runs: Runs, base: Recording | undefined): Investigation {
  const { evidence } = runs;
  const nothing = {
    drawing: { ...NO_DRAWING, rateRuns: [], notes: [], needs: [] },
    risks: [],
    lineAudit: NO_LINES,
    recordings: base ? [base] : [],
    needs: NO_NEEDS,
  };
  if (!base || base.stopped) return nothing;
  const frameMs = base.tookMs / (evidence.seconds * BASE_HZ);
  const hasForeignClock = base.diagnostics.foreignClocks.length > 0;
  const repeat = repeatRun(hasForeignClock ? Math.max(LEAST_REAL_DELAY_MS, frameMs) : 0);
  const control = runs.get(repeat);
  if (control?.stopped) return { ...nothing, recordings: [base, control] };

  const reference = { base, control: control ?? base };
  const differences = differencesFrom(base.digest, reference.control.digest);
  const isActive = movesIn(evidence, base) || base.state.some(({ tallies }) => tallies.length > 0);
  if (!isActive) return { ...nothing, needs: { ...NO_NEEDS, screen: [repeat] } };

  const isBrief = evidence.scope === 'speed';
  const drawing = auditDrawing(runs, reference);
  const screen = [...(isBrief ? [] : [repeat]), ...drawingNeeds(evidence)];
  if (runs.mode.isRewritten && !isBrief) screen.push(unevenRun());
  // The repeat can only excuse a difference.
  if (isBrief && runs.has(screen) && (control || drawing.verdict !== 'independent')) {
    screen.push(repeat);
  }
  const hasLooked = runs.has([...screen, ...drawing.needs]);
  const lineAudit = isBrief
    ? NO_LINES
    : auditLines(runs, reference, drawing, differences, hasLooked);
  const { confirm, prove } = lineAudit.needs;
  const hasLines = lineAudit.lines.some(({ status }) => status === 'confirmed');
  const scaled =
    hasLines && evidence.wantsRemainder && runs.has([...confirm, ...prove])
      ? scaledGame(runs, reference, lineAudit.scalings)
      : undefined;
  const isClear = hasLooked && !hasLines && runs.has(confirm);
  const sameGame = isClear ? auditSameGame(runs, reference, drawing) : undefined;
  const compared = (sameGame ?? scaled)?.needs ?? [];
  const shown = sameGame?.drawing ?? drawing;
  const { risks, notes, needs: interrupted } = auditRisks(runs, base);
  return {
    drawing: { ...shown, notes: [...shown.notes, ...notes] },
    risks: [...risks, ...(sameGame?.risks ?? [])].map((risk) => withCode(evidence.code, risk)),
    lineAudit,
    scaled,
    recordings: [base, ...runs.all([...screen, ...drawing.needs, ...(sameGame?.needs ?? [])])],
    needs: {
      screen: [...screen, ...interrupted],
      lookCloser: drawing.needs,
      confirm,
      prove: [...prove, ...compared],
    },
  };
}

import { hasPaths, tracesOf } from '../../../measure/paths/traces.ts';
import type { RunSpec } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Finding, Risk } from '../../result.ts';
import { formatSeconds, plural } from '../../wording.ts';
import { MOST_FINDINGS } from '../drawn/findings.ts';
import type { DrawingAudit, Reference } from '../drawn/index.ts';
import { NO_DRAWING } from '../drawn/judge.ts';
import { type Blame, blameRates } from './blame.ts';
import { cadenceFinding, cadenceRisk, droppedRemainders, isLarge } from './cadence.ts';
import { driftRisk, driftsIn } from './drift.ts';
import { toFindings } from './findings.ts';
import type { PathRuns } from './path-runs.ts';
import { findLostPresses } from './presses.ts';

const NO_PATHS =
  'This evidence is of version 1, which holds speeds but no places, so it cannot show that the game is the same at every rate. Check the game again.';

const ONLY_PICTURE = 'Of a canvas that was followed by its pixels, only the speed was compared.';

export interface SameGameAudit {
  /** The judgement of its speeds, with what its paths add. */
  drawing: DrawingAudit;
  risks: Risk[];
  needs: RunSpec[];
}

/** Compares where things are and what happens, in a game whose speeds show no fault. */
export function auditSameGame(
  runs: Runs,
  { base, control }: Reference,
  speeds: DrawingAudit,
): SameGameAudit {
  const { evidence } = runs;
  if (speeds.verdict === 'dependent') return { drawing: speeds, risks: [], needs: [] };
  if (!hasPaths(base)) {
    const summary = speeds.verdict === 'independent' ? NO_PATHS : speeds.summary;
    const drawing = { ...speeds, verdict: NO_DRAWING.verdict, summary };
    return { drawing, risks: [], needs: [] };
  }
  const paths: PathRuns = {
    evidence,
    recording: base,
    base: tracesOf(evidence, base),
    control: tracesOf(evidence, control),
    rates: speeds.rateRuns.map((run) => ({ ...run, traces: tracesOf(evidence, run.recording) })),
  };
  const cadences = droppedRemainders(paths);
  const drifts = driftsIn(paths);
  const slowed = cadences.filter(isLarge).map((cadence) => cadenceFinding(paths, cadence));
  if (slowed[0]) return { drawing: failed(speeds, slowed, slowed[0].atMs), risks: [], needs: [] };

  const lost = findLostPresses(runs, paths);
  if (lost.findings[0] || !runs.has(lost.needs)) {
    const drawing = lost.findings[0]
      ? failed(speeds, lost.findings, lost.findings[0].atMs)
      : speeds;
    return { drawing, risks: [], needs: lost.needs };
  }

  const blame = blameRates(runs, paths);
  const { blamed } = blame;
  const needs = [...lost.needs, ...blame.needs];
  if (blamed[0]) {
    const findings = toFindings(paths, blamed, drifts);
    return { drawing: failed(speeds, findings, blamed[0].fromMs), risks: [], needs };
  }
  const risks = [
    ...drifts.slice(0, 1).map((drift) => driftRisk(paths, drift)),
    ...cadences.slice(0, 1).map((cadence) => cadenceRisk(paths, cadence)),
  ];
  const isPass = speeds.verdict === 'independent';
  const summary = isPass ? `${speeds.summary} ${describeAgreement(paths, blame)}` : speeds.summary;
  return { drawing: { ...speeds, summary }, risks, needs };
}

function failed(speeds: DrawingAudit, findings: Finding[], fromMs: number): DrawingAudit {
  const [{ hz, name, site, difference, rates }] = findings as [Finding];
  const thing = site ? `${name} (drawn at ${site})` : name;
  return {
    ...speeds,
    verdict: 'dependent',
    summary: `At ${hz} Hz the game goes another way, from ${formatSeconds(fromMs)} on: the ${thing} ${difference}.`,
    rates,
    findings: findings.slice(0, MOST_FINDINGS),
    partsAt: { hz, atMs: Math.round(fromMs) },
  };
}

function describeAgreement({ base, recording }: PathRuns, { byChance }: Blame): string {
  const tracks = recording.drawn.flatMap((drawn) => drawn.tracks);
  if (tracks.some(({ motions }) => motions.picture)) return ONLY_PICTURE;
  const crowds = base.sampled.size > 0 ? ' In its largest crowds, only speeds were compared.' : '';
  if (byChance === 0) return `It is the same game at every rate.${crowds}`;
  return `${plural(byChance, 'kind')} of thing took different paths, which no rate is to blame for: they differ as much between runs that are 1 Hz apart, or at every rate in no order.${crowds}`;
}

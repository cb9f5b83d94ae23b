import type { Evidence, Recording } from '../../../measure/evidence.ts';
import { BEFORE_MS } from '../../../measure/instruments/interruptions/leap-watch.ts';
import { scheduleFrom } from '../../../measure/instruments/interruptions/schedule.ts';
import { familyOf, placeAt, type Trace, tracesOf } from '../../../measure/paths/traces.ts';
import { FASTEST_HZ } from '../../../measure/rates.ts';
import { interruptedRun, type RunSpec, steadyRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Risk } from '../../result.ts';
import { doubleLoopRisks } from './double-loop.ts';
import { judderRisks } from './judder.ts';
import { timeJumpRisks } from './time-jump.ts';

/** No usual tick rate divides it. */
const UNEVEN_HZ = 144;
const EARLIEST_MS = 1000;
const MOMENT_GAP_MS = 250;
/** An earlier moment makes a shorter run, so it will do if nearly as much moves then. */
const BUSY_ENOUGH = 0.75;

const TOO_OLD =
  'This evidence is from a release that did not look for time jumps, double loops or judder. Check the game again for those.';

export interface RiskAudit {
  risks: Risk[];
  notes: string[];
  needs: RunSpec[];
}

/** Looks for the timing faults that are the same on every screen. */
export function auditRisks(runs: Runs, base: Recording): RiskAudit {
  const { evidence } = runs;
  if (evidence.scope) return { risks: [], notes: [], needs: [] };
  if (!base.loops) return { risks: [], notes: [TOO_OLD], needs: [] };
  const { pauseKey, restartKey } = evidence.explored ?? {};
  const schedule = scheduleFrom({ startMs: busiestMomentMs(evidence, base), pauseKey, restartKey });
  const spec = interruptedRun(schedule);
  const interrupted = runs.get(spec);
  const [fastest, other] = [FASTEST_HZ, UNEVEN_HZ].map((hz) => runs.get(steadyRun(hz)));
  const isLocked = base.loops.some((loops) => loops.isLocked);
  const risks = [
    ...(interrupted ? timeJumpRisks(evidence, interrupted, schedule) : []),
    ...doubleLoopRisks(evidence, base),
    ...(interrupted ? doubleLoopRisks(evidence, interrupted, schedule) : []),
    ...(fastest && other ? judderRisks(evidence, { fastest, other }, isLocked) : []),
  ];
  const isFirst = (risk: Risk, index: number): boolean =>
    risks.findIndex(
      ({ id, file, line }) => id === risk.id && file === risk.file && line === risk.line,
    ) === index;
  return { risks: risks.filter(isFirst), notes: [], needs: [spec] };
}

/** When the most sorts of things are moving, which is when the game is being played. */
function busiestMomentMs(evidence: Evidence, base: Recording): number {
  const traces = [...tracesOf(evidence, base).byKind.values()].flat();
  const movesAt = (trace: Trace, atMs: number): boolean =>
    trace.fromMs < atMs - BEFORE_MS &&
    trace.toMs > atMs + BEFORE_MS &&
    placeAt(trace, atMs - BEFORE_MS).join() !== placeAt(trace, atMs).join();
  const count = Math.max(1, Math.floor((evidence.seconds * 1000 - EARLIEST_MS) / MOMENT_GAP_MS));
  const moments = Array.from({ length: count }, (_, index) => {
    const atMs = EARLIEST_MS + index * MOMENT_GAP_MS;
    const moving = traces.filter((trace) => movesAt(trace, atMs));
    return { atMs, sorts: new Set(moving.map(({ source }) => familyOf(source))).size };
  });
  const most = Math.max(...moments.map(({ sorts }) => sorts));
  return moments.find(({ sorts }) => sorts >= BUSY_ENOUGH * most)?.atMs ?? EARLIEST_MS;
}

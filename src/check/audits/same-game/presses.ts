import { groupBy } from '../../../common/group-by.ts';
import { mean } from '../../../common/statistics.ts';
import type { InputEvent } from '../../../game/input.ts';
import { grainIn, partingOf } from '../../../measure/paths/parting.ts';
import {
  isTrack,
  type Trace,
  type Traces,
  tracesOf,
  velocityOf,
} from '../../../measure/paths/traces.ts';
import { BASE_HZ, SLOWEST_HZ } from '../../../measure/rates.ts';
import { nearbyRuns, type RunSpec } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { ANOTHER_WAY, PRESSES } from '../../../measure/thresholds.ts';
import type { Finding } from '../../result.ts';
import { thingFinding } from './describe.ts';
import type { PathRuns } from './path-runs.ts';

// A press that is cleared in a frame with no update is lost by luck, near 60 Hz too. So it is not
// one path that shows this fault, but the share of the presses that work at each rate.

const FAST_HZ = 2 * BASE_HZ;

export function isPress(event: InputEvent): boolean {
  const isButton = event.type === 'gamepad' && event.value !== 0;
  return isButton || ['keydown', 'pointerdown', 'touchstart'].includes(event.type);
}

/** Such as "press of Space" or "click". */
export function nameOfPress(press: InputEvent): string {
  if (press.type === 'keydown') return `press of ${press.key}`;
  if (press.type === 'gamepad') return `press of ${press.control}`;
  return press.type === 'pointerdown' ? 'click' : 'touch';
}

/** How much further a thing goes just after a press than just before, or no end if it appears. */
export function answerOf(trace: Trace | undefined, axis: number, atMs: number): number {
  if (!trace || trace.fromMs > atMs + PRESSES.spanMs || trace.toMs < atMs) return 0;
  if (trace.fromMs >= atMs) return Infinity;
  // A path is drawn straight from frame to frame, so a leap begins in the frame before the press.
  const [fromMs, toMs] = [atMs - 1000 / SLOWEST_HZ, atMs + PRESSES.spanMs];
  const before = velocityOf(trace, axis, fromMs - PRESSES.spanMs, fromMs);
  return Math.abs(velocityOf(trace, axis, fromMs, toMs) - before) * (toMs - fromMs);
}

/** A thing that answers a control at the slowest rate, and only now and then at the fast ones. */
export function findLostPresses(
  runs: Runs,
  paths: PathRuns,
): { findings: Finding[]; needs: RunSpec[] } {
  const { evidence, rates } = paths;
  const [slowest, fastest] = [rates[0], rates.at(-1)];
  if (!slowest || !fastest || slowest.lagMs > 0) return { findings: [], needs: [] };
  const controls = groupBy(evidence.input.events.filter(isPress), nameOfPress);
  const suspects = [...controls].flatMap(([control, presses]) =>
    [...slowest.traces.byLikeness.keys()].flatMap((likeness) => {
      const answered = (traces: Traces): InputEvent[] => answeredIn(traces, likeness, presses);
      const working = answered(slowest.traces);
      if (working.length < Math.max(PRESSES.fewestAnswered, PRESSES.reliable * presses.length))
        return [];
      const fast = rates.filter(({ hz }) => hz >= FAST_HZ).map(({ traces }) => answered(traces));
      const isUnreliable =
        mean(fast.map(({ length }) => length)) <= PRESSES.unreliable * working.length;
      // A hero who has died answers no more either. One who loses presses answers a later one.
      const isOver = (some: InputEvent[]): boolean =>
        some.length > 0 && some.every((press, index) => press === working[index]);
      if (!isUnreliable || fast.every(isOver)) return [];
      const atFastest = answered(fastest.traces);
      const lostMs = working.find((press) => !atFastest.includes(press))?.atMs ?? 0;
      // What had gone another way before may be in no state to answer.
      const parting = partingOf(likeness, slowest.traces, fastest.traces, {
        tolerance: ANOTHER_WAY,
      });
      return parting && parting.atMs < lostMs
        ? []
        : [{ control, likeness, presses, working, atFastest, lostMs }];
    }),
  );

  // In a crowd that collides, some member changes its speed at every press by chance.
  const needs = suspects.length > 0 ? nearbyRuns(slowest.spec) : [];
  const isReliableIn = (
    spec: RunSpec,
    { control, likeness, presses }: (typeof suspects)[number],
  ): boolean => {
    const recording = runs.get(spec);
    const sent = (spec.alterInput?.(evidence.input).events ?? []).filter(
      (event) => isPress(event) && nameOfPress(event) === control,
    );
    const answered = recording ? answeredIn(tracesOf(evidence, recording), likeness, sent) : [];
    return answered.length >= PRESSES.reliable * presses.length;
  };
  const findings = suspects
    .filter((suspect) => needs.every((spec) => isReliableIn(spec, suspect)))
    .slice(0, 1)
    .map(({ control, likeness, presses, working, atFastest, lostMs }): Finding => {
      const [trace] = slowest.traces.byLikeness.get(likeness) as [Trace];
      return {
        ...thingFinding(paths, trace, { hz: fastest.hz, atMs: lostMs + 2 * PRESSES.spanMs }),
        cause: 'lost-presses',
        difference: `answers the ${control} ${atFastest.length} times out of ${presses.length}, and ${working.length} times at ${slowest.hz} Hz`,
      };
    });
  return { findings, needs };
}

function answeredIn(traces: Traces, likeness: string, presses: InputEvent[]): InputEvent[] {
  const alike = (traces.byLikeness.get(likeness) ?? []).filter(({ source }) => isTrack(source));
  const answers = (trace: Trace, atMs: number): boolean => {
    const least = PRESSES.leastAnswer * grainIn(traces, trace);
    return Array.from({ length: trace.axes }).some(
      (_, axis) => answerOf(trace, axis, atMs) > least,
    );
  };
  return presses.filter(({ atMs }) => alike.some((trace) => answers(trace, atMs)));
}

import { mean, median } from '../../../common/statistics.ts';
import { SETUP_MS } from '../../../measure/instruments/drawn/census.ts';
import { isTrack, moves, type Trace, type Traces } from '../../../measure/paths/traces.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { CADENCE } from '../../../measure/thresholds.ts';
import type { Finding, RateSpeed, Risk } from '../../result.ts';
import { ADVICE, worstOf } from '../../wording.ts';
import { toThousandths } from '../drawn/findings.ts';
import { lineOf, thingFinding, thingOf } from './describe.ts';
import { likelyTimer, placeOf } from './likely-line.ts';
import type { PathRuns } from './path-runs.ts';

// A timer that starts afresh waits a whole number of frames, the same each time. One that carries
// its remainder keeps its mean at every rate.

/** Something that happens again and again, and how long it waits at each rate. */
export interface Cadence {
  /** The first of the things that appear, or the count of a sound. */
  trace: Trace;
  waits: { hz: number; waitMs: number }[];
  rates: RateSpeed[];
}

/** The worst first. */
export function droppedRemainders({ base, rates }: PathRuns): Cadence[] {
  const runs = [...rates, { hz: BASE_HZ, traces: base }].sort((a, b) => a.hz - b.hz);
  return [...base.byLikeness]
    .flatMap(([likeness, [trace]]): Cadence[] => {
      const ours = waitIn(base, likeness);
      if (!trace || Number.isNaN(ours)) return [];
      const waits = runs.map(({ hz, traces }) => ({ hz, waitMs: waitIn(traces, likeness) }));
      // Some one interval, rounded up to whole frames, gives every wait.
      const longest = Math.min(...waits.map(({ waitMs }) => waitMs));
      const shortest = Math.max(...waits.map(({ hz, waitMs }) => waitMs - 1000 / hz));
      if (!(shortest <= longest + CADENCE.slackMs && shortest > CADENCE.slackMs)) return [];
      const speeds = waits.map(({ hz, waitMs }) => ({ hz, speed: toThousandths(ours / waitMs) }));
      return [{ trace, waits, rates: speeds }];
    })
    .filter((cadence) => sizeOf(cadence) >= CADENCE.noticeable)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** Smoke that fades, and a sound alone, change no outcome. */
export function isLarge(cadence: Cadence): boolean {
  const { source } = cadence.trace;
  const isSolid = isTrack(source) && !source.motions.opacity && !source.motions.size;
  return isSolid && sizeOf(cadence) >= CADENCE.large;
}

function sizeOf({ rates }: Cadence): number {
  return Math.abs(Math.log(worstOf(rates).speed ?? 1));
}

/** NaN unless it is regular. */
function waitIn({ byLikeness }: Traces, likeness: string): number {
  const timesMs = [...new Set(occurrencesOf(byLikeness.get(likeness) ?? []))];
  const waits = timesMs.slice(1).map((timeMs, index) => timeMs - (timesMs[index] ?? 0));
  if (waits.length < CADENCE.fewestWaits) return Number.NaN;
  const usual = median(waits);
  const regular = waits.filter((waitMs) => Math.abs(waitMs - usual) <= CADENCE.slackMs);
  // Waits of n and n + 1 frames in turn are a remainder that is carried.
  const near = waits.filter((waitMs) => waitMs < 1.9 * usual);
  const isRegular = regular.length >= Math.max(CADENCE.fewestWaits, CADENCE.regular * waits.length);
  return isRegular ? mean(near) : Number.NaN;
}

function occurrencesOf(traces: Trace[]): number[] {
  const [first] = traces;
  if (first && !isTrack(first.source)) return first.source.kind === 'sound' ? first.timesMs : [];
  const born = traces.filter((trace) => moves(trace) && trace.fromMs > SETUP_MS);
  // The poses of one sprite also come again and again, but never two at a time.
  const overlap = born.some(({ toMs }, index) => toMs > (born[index + 1]?.fromMs ?? Infinity));
  return overlap ? born.map(({ fromMs }) => fromMs) : [];
}

function describeCadence({ trace, waits, rates }: Cadence): string {
  const perSecondAt = (hz: number): string =>
    (1000 / (waits.find((wait) => wait.hz === hz)?.waitMs ?? 0)).toFixed(1);
  const verb = isTrack(trace.source) ? 'appears' : 'plays';
  return `${verb} ${perSecondAt(worstOf(rates).hz)} times a second, and ${perSecondAt(BASE_HZ)} times at 60 Hz`;
}

export function cadenceFinding(paths: PathRuns, cadence: Cadence): Finding {
  const { trace, rates, waits } = cadence;
  const moment = { hz: worstOf(rates).hz, atMs: trace.fromMs + (waits[0]?.waitMs ?? 0) };
  return {
    ...thingFinding(paths, trace, moment),
    channel: 'spawning',
    measure: 'speed',
    cause: 'dropped-remainder',
    rates,
    difference: describeCadence(cadence),
    likelyLine: lineOf(likelyTimer(paths, waits)),
  };
}

export function cadenceRisk(paths: PathRuns, cadence: Cadence): Risk {
  const { trace, rates, waits } = cadence;
  return {
    id: 'drift',
    summary: `At ${worstOf(rates).hz} Hz the ${thingOf(paths.evidence, trace)} ${describeCadence(cadence)}.`,
    fix: ADVICE['dropped-remainder'].fix,
    ...placeOf(likelyTimer(paths, waits), paths, trace),
  };
}

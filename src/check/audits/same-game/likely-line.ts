import type { Source } from '../../../measure/code/code.ts';
import { ownSourcesOf } from '../../../measure/drawn-run.ts';
import type { Tally } from '../../../measure/instruments/state/tally.ts';
import { isTrack, type Trace } from '../../../measure/paths/traces.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import type { Cause, Risk } from '../../result.ts';
import { ownSourceOf } from '../risks/place.ts';
import type { PathRuns } from './path-runs.ts';

// No change to one line can confirm these faults, so the line is told by how well its writes match
// what was drawn.

/** A write whose figure is further off than this, as a logarithm, is of something else. */
const MOST_OFF = Math.log(1.6);

/** The write whose steps are most like those of a thing along one axis. */
export function likelyMover(
  paths: PathRuns,
  trace: Trace,
  axis: number,
  cause?: Cause,
): Source | undefined {
  const { sites } = paths.evidence.code;
  const { speed, turning } = movementOf(trace, axis);
  return bestOf(paths, (tally) => {
    if (cause === 'unstable-easing') {
      const slowest = paths.rates[0]?.recording.state.flatMap(({ tallies }) => tallies);
      const swinging = slowest?.find(({ site }) => site === tally.site)?.turning ?? 0;
      return swinging > 0.5 && sites[tally.site]?.shape.form !== 'product'
        ? (1 - swinging) / 2
        : Infinity;
    }
    const offBy = Math.abs(tally.steps.mean - Math.log(speed * tally.gapMs));
    return offBy + (tally.turning > 0 === turning ? 0 : MOST_OFF / 2);
  });
}

/** The write that counts time, and is set afresh as often as something happens. */
export function likelyTimer(
  paths: PathRuns,
  waits: { hz: number; waitMs: number }[],
): Source | undefined {
  const waitMs = waits.find(({ hz }) => hz === BASE_HZ)?.waitMs ?? 0;
  return bestOf(paths, ({ restarts, steps, gapMs }) =>
    Math.abs(Math.log((steps.count * gapMs) / restarts / waitMs)),
  );
}

/** Where a risk is: at its write, or else where its thing is drawn. */
export function placeOf(
  write: Source | undefined,
  { evidence }: PathRuns,
  { source }: Trace,
): Pick<Risk, 'file' | 'line'> {
  const place = write ?? (isTrack(source) ? ownSourcesOf(evidence, source).at(0) : undefined);
  return place ? { file: place.file, line: place.line } : {};
}

function bestOf(
  { evidence, recording }: PathRuns,
  offBy: (tally: Tally) => number,
): Source | undefined {
  const [best] = recording.state
    .flatMap(({ tallies }) => tallies)
    .flatMap((tally) => {
      const source = ownSourceOf(evidence.code, tally);
      return source && offBy(tally) < MOST_OFF ? [{ source, off: offBy(tally) }] : [];
    })
    .sort((a, b) => a.off - b.off);
  return best?.source;
}

/** The geometric mean of its speed while it moves, as tallies keep it, and whether it ever turns. */
function movementOf(trace: Trace, axis: number): { speed: number; turning: boolean } {
  const { timesMs, values, axes } = trace;
  const directions = new Set<number>();
  let [logs, movingMs] = [0, 0];
  for (let index = 1; index < timesMs.length; index++) {
    const spanMs = (timesMs[index] ?? 0) - (timesMs[index - 1] ?? 0);
    const by = (values[index * axes + axis] ?? 0) - (values[(index - 1) * axes + axis] ?? 0);
    if (Math.abs(by) < trace.grain / 10 || spanMs === 0) continue;
    directions.add(Math.sign(by));
    logs += spanMs * Math.log(Math.abs(by) / spanMs);
    movingMs += spanMs;
  }
  return { speed: Math.exp(logs / movingMs), turning: directions.size > 1 };
}

import { groupBy } from '../../../common/group-by.ts';
import {
  hasPaths,
  isTrack,
  type Trace,
  type Traces,
  tracesOf,
} from '../../../measure/paths/traces.ts';
import { nameOfTrace, thingOf } from '../same-game/describe.ts';
import type { Change, Version, Versions } from './versions.ts';

/** A run that starts or ends a frame sooner may have one more or less of anything that recurs. */
const LEAST_SHARE = 0.1;
/** Particles are hard to tell apart, so their number is known less well. */
const LEAST_SHARE_OF_SPRAY = 0.3;
/** A change stands above chance if it is this many times what chance was seen to do. */
const WELL_ABOVE = 2;
const FLEETING_MS = 100;

/** Things that appear, sounds and errors, of which there are now more or fewer. */
export function changedCounts({ before, after }: Versions): Change[] {
  const isKnown = ({ source }: Trace): boolean => isTrack(source) || hasPaths(before.recording);
  const [ours, theirs] = [byName(before.traces), byName(after.traces)];
  const spreads = [before, after].map(spreadIn);
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((name) => {
    const [old = [], now = []] = [ours.get(name), theirs.get(name)];
    const sample = (old[0] ?? now[0]) as Trace;
    const [from, to] = [countOf(old), countOf(now)];
    const share = sample.isSprayed ? LEAST_SHARE_OF_SPRAY : LEAST_SHARE;
    const chance = WELL_ABOVE * Math.max(...spreads.map((spreadOf) => spreadOf(name)));
    const slack = Math.max(Math.min(from, to, 1), share * from, chance);
    if (!isKnown(sample) || Math.abs(to - from) <= slack || isFleetingOnly(old, now, before))
      return [];
    const thing = thingOf((old[0] ? before : after).evidence, sample);
    const verb = isTrack(sample.source)
      ? 'appears'
      : sample.source.kind === 'sound'
        ? 'plays'
        : 'is thrown';
    const summary = `The number of times that the ${thing} ${verb} ${to < from ? 'fell' : 'rose'} from ${from} to ${to}.`;
    return [{ subject: name, summary }];
  });
}

/** Numbers in texts are compared as paths. */
function byName({ byLikeness }: Traces): Map<string, Trace[]> {
  const traces = [...byLikeness.values()].flat();
  return groupBy(
    traces.filter(({ source }) => isTrack(source) || source.kind !== 'text'),
    nameOfTrace,
  );
}

function countOf(traces: Trace[]): number {
  return traces.reduce(
    (count, { source, values }) => count + (isTrack(source) ? 1 : (values.at(-1) ?? 0)),
    0,
  );
}

/** Returns how far a version's own runs differ in the count of a name. */
function spreadIn({ evidence, traces, alike }: Version): (name: string) => number {
  const runs = [traces, ...alike.map((recording) => tracesOf(evidence, recording))].map(byName);
  return (name) => {
    const counts = runs.map((run) => countOf(run.get(name) ?? []));
    return Math.max(...counts) - Math.min(...counts);
  };
}

/** What first appears in the last moments of a run, or only for a moment, the other run may miss. */
function isFleetingOnly(old: Trace[], now: Trace[], { traces: { endMs } }: Version): boolean {
  const isFleeting = ({ fromMs, toMs, source }: Trace): boolean =>
    (isTrack(source) ? toMs : endMs) - fromMs < FLEETING_MS;
  return Math.min(old.length, now.length) === 0 && [...old, ...now].every(isFleeting);
}

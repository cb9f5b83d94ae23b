import { groupBy } from '../../../common/group-by.ts';
import {
  hasPaths,
  isTrack,
  type Trace,
  type Traces,
  tracesOf,
} from '../../../measure/paths/traces.ts';
import { COUNT_CHANGE } from '../../../measure/thresholds.ts';
import { nameOfTrace, thingOf } from '../same-game/describe.ts';
import type { Version, VersionChange, Versions } from './versions.ts';

/** Things that appear, sounds and errors, of which there are now more or fewer. */
export function changedCounts({ before, after }: Versions): VersionChange[] {
  const isKnown = ({ source }: Trace): boolean => isTrack(source) || hasPaths(before.recording);
  const [ours, theirs] = [byName(before.traces), byName(after.traces)];
  const spreads = [before, after].map(spreadIn);
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((name) => {
    const [old = [], now = []] = [ours.get(name), theirs.get(name)];
    const sample = (old[0] ?? now[0]) as Trace;
    const [from, to] = [countOf(old), countOf(now)];
    const share = sample.isSprayed ? COUNT_CHANGE.leastShareOfSpray : COUNT_CHANGE.leastShare;
    const chance = COUNT_CHANGE.wellAbove * Math.max(...spreads.map((spreadOf) => spreadOf(name)));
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
    (isTrack(source) ? toMs : endMs) - fromMs < COUNT_CHANGE.fleetingMs;
  return Math.min(old.length, now.length) === 0 && [...old, ...now].every(isFleeting);
}

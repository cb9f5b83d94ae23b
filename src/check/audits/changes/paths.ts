import { partingsOf } from '../../../measure/paths/parting.ts';
import { hasPaths, isTrack, placeAt, type Trace, tracesOf } from '../../../measure/paths/traces.ts';
import { SAME_RATE } from '../../../measure/thresholds.ts';
import { formatSeconds } from '../../wording.ts';
import { formatLevel, formatNumber, nameOfTrace, thingOf } from '../same-game/describe.ts';
import { Floor } from '../same-game/floor.ts';
import type { Version, VersionChange, Versions } from './versions.ts';

/** Things that now go elsewhere, and texts that read otherwise. The earliest come first. */
export function changedPaths({ before, after }: Versions): VersionChange[] {
  if (!hasPaths(before.recording)) return [];
  const floors = [before, after].map(floorOf);
  return partingsOf(before.traces, after.traces, SAME_RATE)
    .filter((parting) => !floors.some((floor) => floor.explains(parting)))
    .sort((a, b) => a.atMs - b.atMs)
    .map(({ ours, theirs, atMs, axis }) => {
      const trace = (ours ?? theirs) as Trace;
      const thing = `After ${formatSeconds(atMs)}, the ${thingOf((ours ? before : after).evidence, trace)}`;
      const subject = nameOfTrace(trace);
      if (!ours || !theirs) {
        return {
          subject,
          summary: `${thing} is ${ours ? 'no longer there' : 'there, where it was not'}.`,
        };
      }
      const [old, now] = [ours, theirs].map((one) => {
        const level = placeAt(one, atMs)[axis] ?? 0;
        return isTrack(one.source)
          ? `at ${formatLevel(one, axis, level)}`
          : formatNumber(one, level);
      });
      return { subject, summary: `${thing} is ${now}, where it was ${old}.` };
    });
}

function floorOf({ evidence, traces, alike }: Version): Floor {
  return new Floor(
    traces,
    alike.map((recording) => tracesOf(evidence, recording)),
  );
}

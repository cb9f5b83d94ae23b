import { drawnIn, siteOf } from '../../../measure/drawn-run.ts';
import type { Recording } from '../../../measure/evidence.ts';
import { shortNameOf } from '../../../measure/names.ts';
import { hasPaths } from '../../../measure/paths/traces.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { durationOf } from '../../../measure/speed/compare.ts';
import {
  comparer,
  type DrawnRun,
  partnersOf,
  type Subject,
  subjectsOf,
} from '../../../measure/speed/subjects.ts';
import { MOTION_CHANGE } from '../../../measure/thresholds.ts';
import { formatSpeed } from '../../wording.ts';
import type { Version, VersionChange, Versions } from './versions.ts';

const NOUNS: Partial<Record<Subject['channel'], string>> = {
  position: 'movement',
  rotation: 'turning',
  size: 'change of size',
  opacity: 'fading',
  animation: 'animation',
  picture: 'change',
};

/** What has no path: turning, fading, growing and animation. Without paths, movement too. */
export function changedMotions({ before, after }: Versions): VersionChange[] {
  const [old, now] = [before, after].map((version) => runOf(version, version.recording)) as [
    DrawnRun,
    DrawnRun,
  ];
  const compare = comparer(old, now);
  const chances = [
    ...before.alike.map((recording) => comparer(old, runOf(before, recording))),
    ...after.alike.map((recording) => throughPartners(old, now, runOf(after, recording))),
  ];
  const offBy = (distance: number | undefined): number => Math.abs(Math.log(distance ?? 0));
  const isWanted = ({ channel, isSprayed, motion }: Subject): boolean =>
    channel in NOUNS &&
    !(channel === 'position' && hasPaths(before.recording)) &&
    !isSprayed &&
    durationOf(motion) >= MOTION_CHANGE.shortestMs;
  return subjectsOf(old)
    .filter(isWanted)
    .flatMap((subject) => {
      const distance = compare(subject)?.distance;
      if (distance === undefined || offBy(distance) < MOTION_CHANGE.leastChange) return [];
      const bar = MOTION_CHANGE.chanceShare * Math.min(offBy(distance), 1);
      if (chances.some((chance) => offBy(chance(subject)?.distance) > bar)) return [];
      const [name, site] = [shortNameOf(subject.track), siteOf(before.evidence, subject.track)];
      const how = distance === 0 ? 'has stopped' : `goes ${formatSpeed(distance)} as far as it did`;
      const summary = `The ${NOUNS[subject.channel]} of the ${name}${site && ` (drawn at ${site})`} ${how}.`;
      return [{ subject: name, summary }];
    });
}

function runOf({ evidence }: Version, recording: Recording): DrawnRun {
  return drawnIn(evidence, recording, BASE_HZ);
}

/** Compares what a subject of `old` has become in `now` with the same in `other`. */
function throughPartners(
  old: DrawnRun,
  now: DrawnRun,
  other: DrawnRun,
): (subject: Subject) => { distance: number } | undefined {
  const compare = comparer(now, other);
  return (subject) => {
    const track = partnersOf(old, now).get(subject.track);
    const motion = track?.motions[subject.channel];
    // What has stopped has nothing that chance could change.
    return track && typeof motion === 'object'
      ? compare({ ...subject, track, motion })
      : { distance: 1 };
  };
}

import { findBaseline } from '../../../measure/baseline.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import { tracesOf } from '../../../measure/paths/traces.ts';
import { floorRuns, type RunSpec, repeatRun } from '../../../measure/run-spec.ts';
import type { RunRequest, Runs } from '../../../measure/runs.ts';
import type { BehaviourChange } from '../../result.ts';
import { changedCounts } from './counts.ts';
import { changedMotions } from './motions.ts';
import { changedPaths } from './paths.ts';
import type { Version, VersionChange, Versions } from './versions.ts';

const MOST_LISTED = 12;
/** Whichever of the two was made. */
const REPEATS = [repeatRun(0), repeatRun(1)];
const NOT_RUN = { summary: 'The game did not run to the end at 60 Hz, as it did before.' };

export interface ChangeAudit {
  changes: BehaviourChange[];
  /** The runs of the later version that would tell these from chance. */
  wanted: RunRequest[];
}

/** What no longer happens at 60 Hz as it did in `original`, the check of an earlier version. */
export function auditChanges(original: Evidence, evidence: Evidence): ChangeAudit {
  const { runs, base } = findBaseline(evidence);
  const earlier = findBaseline(original);
  if (!earlier.base || earlier.base.stopped) return { changes: [], wanted: [] };
  if (!base || base.stopped) return { changes: [NOT_RUN], wanted: [] };
  const before = versionOf(earlier.runs, earlier.base, REPEATS);
  const changesWith = (alike: RunSpec[]): VersionChange[] =>
    changesIn({ before, after: versionOf(runs, base, alike) });

  // The least edit can send a chaotic game another way, so what differs has to stand above chance.
  const needs = changesWith([]).length > 0 ? floorRuns() : [];
  const changes = needs.length > 0 ? changesWith(needs).map(({ summary }) => ({ summary })) : [];
  const more = changes.length - MOST_LISTED;
  const rest = more > 0 ? [{ summary: `${more} more things changed too.` }] : [];
  return { changes: [...changes.slice(0, MOST_LISTED), ...rest], wanted: runs.lacking(needs) };
}

function versionOf(runs: Runs, recording: Recording, alike: RunSpec[]): Version {
  const { evidence } = runs;
  const traces = tracesOf(evidence, recording);
  return { evidence, recording, traces, alike: runs.all(alike).filter(({ stopped }) => !stopped) };
}

/** One for each thing: that there are fewer of it says more than where those few went. */
function changesIn(versions: Versions): VersionChange[] {
  const all = [...changedCounts(versions), ...changedPaths(versions), ...changedMotions(versions)];
  const told = new Set<string>();
  return all.filter(({ subject }) => !told.has(subject) && told.add(subject));
}

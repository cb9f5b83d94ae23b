// The replay of each view's result. It lasts as long as that result is shown, on any screen.

import { computed, untracked } from '@preact/signals';
import { BASE_HZ } from '../../../measure/rates.ts';
import type { PcResult } from '../../../profile/pcs/result.ts';
import type { PaneChoice, PcName } from '../../../replay/pane.ts';
import { panesFor, rerunOf } from '../../../replay/rerun.ts';
import { isOfThisLaunch, type Outcome } from '../outcome.ts';
import { scenario } from '../setup/scenarios.ts';
import { saved } from '../setup/state.ts';
import { pcs, timing } from '../studies.ts';
import { Replay, type ReplaySubject } from './replay.ts';

/** The scenario whose figures the Timing view shows. */
const checkedIndex = computed(() =>
  Math.max(
    0,
    timing.outcome.value?.result.findIndex(({ name }) => name === scenario.value.name) ?? 0,
  ),
);

export const timingReplay = computed(() => {
  const [outcome, index] = [timing.outcome.value, checkedIndex.value];
  const checked = outcome?.result[index];
  // A game that hung would only do so again.
  if (!outcome || !checked || checked.stopped) return undefined;
  const { project } = outcome.request;
  return replayOf(outcome, {
    project: { ...project, scenarios: project.scenarios?.slice(index, index + 1) },
    rerun: rerunOf(checked),
    panes: panesFor(checked),
  });
});

export const pcsReplay = computed(() => {
  const outcome = pcs.outcome.value;
  if (!outcome) return undefined;
  const { explored, seconds, maxFps, pcs: results } = outcome.result;
  const ranked = results
    .filter(({ fps }) => fps !== null)
    .sort((a, b) => (a.fps ?? 0) - (b.fps ?? 0));
  const paneOn = (pc: PcResult): PaneChoice => ({ pc: pcNameOf(pc), maxFps: maxFps ?? undefined });
  const [slowest, fastest] = [ranked.shift(), ranked.pop()];
  if (!slowest) return undefined;
  return replayOf(outcome, {
    project: outcome.request.project,
    rerun: { seconds, ...(explored && { input: explored.input }) },
    panes: [paneOn(slowest), fastest ? paneOn(fastest) : { hz: BASE_HZ }],
  });
});

export function pcNameOf({ machine, machineName }: PcResult): PcName {
  return { id: machine, name: machineName };
}

/** A result from an earlier launch runs no game until the user asks. */
function replayOf(outcome: Outcome<unknown>, subject: ReplaySubject): Replay {
  return untracked(() => {
    const projectPath = saved.value?.file.path;
    return new Replay({ ...subject, projectPath }, isOfThisLaunch(outcome));
  });
}

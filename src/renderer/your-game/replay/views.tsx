import type { VNode } from 'preact';
import type { CheckResult, Finding } from '../../../check/result.ts';
import { isOfThisLaunch } from '../outcome.ts';
import { ownPcs } from '../setup/own-pcs.ts';
import { pcs, timing } from '../studies.ts';
import { ReplayPanel } from './ReplayPanel.tsx';
import { pcNameOf, pcsReplay, timingReplay } from './replays.ts';

/** `result` is of the scenario that is shown, without what the user has accepted. */
export function TimingReplay({ result }: { result: CheckResult }): VNode | null {
  const replay = timingReplay.value;
  if (!replay) return null;
  return (
    <ReplayPanel
      replay={replay}
      offer={{ pcs: ownPcs.value, canFix: hasPatch() }}
      isStale={timing.staleness.value !== undefined}
      findings={result.findings}
      partsAt={result.partsAt}
    />
  );
}

export function PcsReplay(): VNode | null {
  const [replay, result] = [pcsReplay.value, pcs.outcome.value?.result];
  if (!replay || !result) return null;
  const offer = {
    pcs: result.pcs.map(pcNameOf),
    maxFps: result.maxFps ?? undefined,
    canFix: hasPatch() && !timing.staleness.value,
  };
  return <ReplayPanel replay={replay} offer={offer} isStale={pcs.staleness.value !== undefined} />;
}

/** The patch of the latest check is held in memory only. */
function hasPatch(): boolean {
  const outcome = timing.outcome.value;
  if (!outcome || !isOfThisLaunch(outcome)) return false;
  return outcome.result.some(({ repaired }) => repaired?.patch);
}

/** For a list of findings further down the page. */
export function showFinding(finding: Finding): void {
  timingReplay.peek()?.goTo(finding);
  const panel = document.querySelector('.replay');
  panel?.querySelector<HTMLElement>('[type=range]')?.focus({ preventScroll: true });
  panel?.scrollIntoView({ block: 'nearest' });
}

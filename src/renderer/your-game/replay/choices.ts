import { MACHINES } from '../../../lab/machines/index.ts';
import { RATES_HZ } from '../../../measure/rates.ts';
import { DEFAULT_CAPS } from '../../../profile/savings/options.ts';
import { cappedPane, type PaneChoice, type PcName, titleOf } from '../../../replay/pane.ts';

export interface PaneGroup {
  label: string;
  panes: PaneChoice[];
}

export interface Offer {
  /** Besides the presets. */
  pcs: PcName[];
  /** What every PC runs under, as in its profile. */
  maxFps?: number | undefined;
  canFix: boolean;
}

/** All that a pane can be, beside the panes that are `shown`. Each has a title of its own. */
export function paneGroups({ pcs, maxFps, canFix }: Offer, shown: PaneChoice[]): PaneGroup[] {
  const onPcs = [...pcs, ...MACHINES].map(({ id, name }) => ({ pc: { id, name }, maxFps }));
  const groups = [
    { label: 'Refresh rate', panes: RATES_HZ.map((hz) => ({ hz })) },
    { label: 'Virtual PC', panes: onPcs },
    { label: 'Frame cap', panes: DEFAULT_CAPS.map(cappedPane) },
    { label: 'Fixed game', panes: canFix ? shown.map((pane) => ({ ...pane, isFixed: true })) : [] },
  ];
  return groups
    .map(({ label, panes }) => ({ label, panes: distinct(panes) }))
    .filter(({ panes }) => panes.length > 0);
}

function distinct(panes: PaneChoice[]): PaneChoice[] {
  return [...new Map(panes.map((pane) => [titleOf(pane), pane])).values()];
}

import { InputError } from '../../common/input-error.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import {
  cappedPane,
  MAX_PANES,
  MIN_PANES,
  type Pane,
  type PcPane,
  TELLING_HZ,
} from '../../replay/pane.ts';

export interface PaneFlags {
  rates: number[];
  pcs: PcPane['pc'][];
  caps: number[];
  isFixed?: boolean | undefined;
}

/** The panes that the flags name, with the usual ones where they name too few. */
export function panesOf({ rates, pcs, caps, isFixed }: PaneFlags): Pane[] {
  const panes: Pane[] = [
    ...[...new Set(rates)].map((hz) => ({ hz })),
    ...[...new Map(pcs.map((pc) => [pc.id, { pc }])).values()],
    ...[...new Set(caps)].map(cappedPane),
  ];
  if (panes.length < MIN_PANES && !rates.includes(BASE_HZ)) panes.unshift({ hz: BASE_HZ });
  if (panes.length < MIN_PANES) panes.push({ hz: TELLING_HZ });
  if (isFixed) panes.push(...panes.slice(-1).map((last) => ({ ...last, isFixed })));
  if (panes.length > MAX_PANES) {
    throw new InputError(`That is ${panes.length} panes, and a clip holds at most ${MAX_PANES}.`);
  }
  return panes;
}

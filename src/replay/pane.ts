import { z } from 'zod';
import { BASE_HZ } from '../measure/rates.ts';
import { MAX_FPS_RANGE, pcSchema } from '../profile/pcs/options.ts';

export const MIN_PANES = 2;
export const MAX_PANES = 4;
export const RATE_RANGE_HZ = [5, 500] as const;
/** The display on which most per-frame games are found out. */
export const TELLING_HZ = 144;

/** Speeds that are this near, as a logarithm, look the same. */
const SAME_SPEED = 0.03;

const options = {
  /** Runs the game under `capFrames`. */
  maxFps: z.number().min(MAX_FPS_RANGE[0]).max(MAX_FPS_RANGE[1]).optional(),
  /** Runs the game with its proved patch. */
  isFixed: z.boolean().optional(),
};

export const ratePaneSchema = z.object({
  hz: z.number().min(RATE_RANGE_HZ[0]).max(RATE_RANGE_HZ[1]),
  ...options,
});
export const pcPaneSchema = z.object({ pc: pcSchema, ...options });

/** A display on a computer whose work takes no time. */
export type RatePane = z.output<typeof ratePaneSchema>;
export type PcPane = z.output<typeof pcPaneSchema>;
/** One way to run a game, to set beside others. */
export type Pane = RatePane | PcPane;

/** On a display that is fast enough for the cap to matter. */
export function cappedPane(maxFps: number): RatePane {
  return { hz: maxFps < BASE_HZ ? BASE_HZ : TELLING_HZ, maxFps };
}

/** Such as "144 Hz, fixed". */
export function titleOf(pane: Pane): string {
  const parts = [
    'pc' in pane ? pane.pc.name : `${pane.hz} Hz`,
    pane.maxFps && `${pane.maxFps} FPS cap`,
    pane.isFixed && 'fixed',
  ];
  return parts.filter(Boolean).join(', ');
}

/** The rate whose speed is furthest from that at 60 Hz, where a check found any. */
export function rateThatDiffersMost(rates: { hz: number; speed: number | null }[]): number {
  const offBy = (speed: number | null): number => Math.abs(Math.log(speed ?? 1));
  const [worst] = rates
    .filter(({ hz, speed }) => hz !== BASE_HZ && offBy(speed) > SAME_SPEED)
    .sort((a, b) => offBy(b.speed) - offBy(a.speed));
  return worst?.hz ?? TELLING_HZ;
}

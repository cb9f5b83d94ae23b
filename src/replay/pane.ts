import { z } from 'zod';
import { BASE_HZ } from '../measure/rates.ts';
import { MAX_FPS_RANGE, type ProfiledPc, pcSchema } from '../profile/pcs/options.ts';
import { PICTURES_PER_SECOND, type PictureRates } from './film.ts';

export const MIN_PANES = 2;
export const MAX_PANES = 4;
export const RATE_RANGE_HZ = [5, 500] as const;
/** The display on which most per-frame games are found out. */
export const TELLING_HZ = 144;

const options = {
  /** Runs the game under `capFrames`. */
  maxFps: z.number().min(MAX_FPS_RANGE[0]).max(MAX_FPS_RANGE[1]).optional(),
  /** Runs the game with its proved patch. */
  isFixed: z.boolean().optional(),
};

const ratePaneSchema = z.object({
  hz: z.number().min(RATE_RANGE_HZ[0]).max(RATE_RANGE_HZ[1]),
  ...options,
});
const pcNameSchema = pcSchema.pick({ id: true, name: true });
export type PcName = z.output<typeof pcNameSchema>;
const pcPaneSchema = z.object({ pc: pcNameSchema, ...options });
export const paneChoiceSchema = z.union([ratePaneSchema, pcPaneSchema]);

/** One way to run a game, to set beside others. Its PC is only named. */
export type PaneChoice = z.output<typeof paneChoiceSchema>;

/** A display on a computer whose work takes no time. */
export type RatePane = z.output<typeof ratePaneSchema>;
export type PcPane = z.output<typeof pcPaneSchema> & { pc: ProfiledPc };
export type Pane = RatePane | PcPane;

/** On a display that is fast enough for the cap to matter. */
export function cappedPane(maxFps: number): RatePane {
  return { hz: maxFps < BASE_HZ ? BASE_HZ : TELLING_HZ, maxFps };
}

/** Such as "144 Hz, fixed". */
export function titleOf(pane: PaneChoice): string {
  const parts = [
    'pc' in pane ? pane.pc.name : `${pane.hz} Hz`,
    pane.maxFps && `${pane.maxFps} FPS cap`,
    pane.isFixed && 'fixed',
  ];
  return parts.filter(Boolean).join(', ');
}

/** Screenshots are slow, and half as many show a speed as well. Only stutter needs them all. */
export function pictureRatesFor(panes: PaneChoice[]): PictureRates {
  const isSmooth = panes.every((pane) => 'hz' in pane && pane.hz >= BASE_HZ && !pane.maxFps);
  return { copies: PICTURES_PER_SECOND, screenshots: PICTURES_PER_SECOND / (isSmooth ? 2 : 1) };
}

/** As a check runs it. */
export function isPlainRate(pane: PaneChoice): pane is RatePane {
  return 'hz' in pane && !pane.maxFps && !pane.isFixed;
}

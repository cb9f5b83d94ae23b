import type { Conduct } from '../game/conduct.ts';
import type { InputScript } from '../game/input.ts';
import type { PagePlan } from '../game/plan.ts';
import { type Venue, withRun } from '../game/run.ts';
import { addOnce, type Problems } from '../game/traffic.ts';
import { type Drawn, drawnSchema } from './instruments/drawn/track.ts';
import script from './instruments/main.ts?page-script';

/** What every run of one check has in common. */
export interface Setting extends Venue {
  input: InputScript;
  durationMs: number;
  problems: Problems;
}

export type Trace = Conduct & Pick<Drawn, 'tracks' | 'failedProbes'>;

export interface Outcome {
  trace: Trace;
  picture: string | undefined;
  /** Real time taken by the frames. */
  tookMs: number;
}

interface Extras {
  pictureAtMs?: number;
  onProgress(share: number): void;
}

/** Plays the game once from start to finish. */
export function runGame(setting: Setting, plan: PagePlan, extras: Extras): Promise<Outcome> {
  return withRun(setting, { script, plan, input: setting.input }, async (run) => {
    const startMs = performance.now();
    const picture = extras.pictureAtMs ? await run.photograph(extras.pictureAtMs) : undefined;
    await run.playUntil(setting.durationMs);
    const tookMs = performance.now() - startMs;
    const drawn = await run.ask('drawn', drawnSchema);
    const conduct = await run.conduct();
    const problems = { ...run.problems, dialogs: conduct.dialogs };
    for (const name of Object.keys(problems) as (keyof Problems)[]) {
      for (const item of problems[name]) addOnce(setting.problems[name], item);
    }
    const tracks = drawn.flatMap((one) => one.tracks);
    const failedProbes = drawn.flatMap((one) => one.failedProbes);
    return { trace: { ...conduct, tracks, failedProbes }, picture, tookMs };
  });
}

import type { PacerName } from '../src/loop/index.ts';
import { appHost } from '../src/renderer/power/app-host.ts';
import { measurePacer } from '../src/renderer/power/measure-pacer.ts';
import { mainClock } from '../src/renderer/power/timeline.ts';

export interface SleepTrial {
  pacer: PacerName | 'main';
  durationMs: number;
}

/** Runs in the app's page, and gives the intervals between frames. */
export default async function trial({ pacer, durationMs }: SleepTrial): Promise<number[]> {
  // Until the clocks are matched, the host would sleep in the page instead.
  if (pacer === 'main') await mainClock?.calibrate();
  const host = appHost(() => pacer === 'main');
  return (await measurePacer(host, pacer === 'main' ? 'eco' : pacer, { durationMs })).intervalsMs;
}

import { z } from 'zod';
import { isSoftwareRenderer } from '../../common/software-renderer.ts';
import { mean, median } from '../../common/statistics.ts';
import { USUAL_HZ } from '../../game/display.ts';
import { evaluate } from '../../game/evaluate.ts';
import { watchdog } from '../../game/watchdog.ts';
import type { Testbed } from './testbed.ts';

/** Half a second at 60 Hz. */
const FRAMES = 30;
/** The median of this many of the shortest gaps is one refresh. */
const SHORTEST_GAPS = 6;
/** 59.94 Hz is the usual screen. */
const SAME_RATE_HZ = 1;

const SURVEY = `(async () => {
  const timesMs = [];
  while (timesMs.length < ${FRAMES}) timesMs.push(await new Promise(requestAnimationFrame));
  const gl = new OffscreenCanvas(1, 1).getContext('webgl');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  return { timesMs, renderer: info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : null };
})()`;
const surveySchema = z.object({ timesMs: z.array(z.number()), renderer: z.string().nullable() });

/** What a testbed draws on. */
export interface Screen {
  hz: number;
  hasGpu: boolean;
}

export async function surveyScreen(testbed: Testbed, signal: AbortSignal): Promise<Screen> {
  const { devtools, close } = await testbed.open();
  const answer = await watchdog(devtools, signal)(evaluate(devtools, SURVEY)).finally(close);
  const { timesMs, renderer } = surveySchema.parse(answer);
  return { hz: refreshHz(timesMs), hasGpu: renderer !== null && !isSoftwareRenderer(renderer) };
}

/** A busy computer misses refreshes, so only the gaps of one refresh count. */
export function refreshHz(timesMs: number[]): number {
  const gapsMs = timesMs.slice(1).map((timeMs, index) => timeMs - (timesMs[index] ?? 0));
  const shortMs = median(gapsMs.toSorted((a, b) => a - b).slice(0, SHORTEST_GAPS));
  const single = gapsMs.filter((gapMs) => Math.abs(gapMs / shortMs - 1) < 0.25);
  const hz = Math.round(1000 / mean(single));
  return Math.abs(hz - USUAL_HZ) <= SAME_RATE_HZ ? USUAL_HZ : hz;
}

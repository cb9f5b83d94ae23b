import { brief } from '../../common/sizes.ts';
import { SPEED_TOLERANCE } from '../../lab/diagnoses/run-figures.ts';
import type { Rates } from '../../loop/index.ts';
import { GUIDES } from './guides.ts';
import { type LiveSettings, MAX_CATCH_UP_MS } from './settings.ts';

/** One late frame in the second that rates are taken over is no reason to speak. */
const NOTICED_SHARE = 0.9;

/** Why the game cannot keep its speed under this cap, on any computer. Nothing if it can. */
export function whyCapSlows(live: LiveSettings, capFps: number): string | undefined {
  const { model, tickRate, timeScale, maxTicksPerFrame } = live;
  const tickBound = (model === 'semi-fixed' && maxTicksPerFrame) || Infinity;
  // A model that takes one step in each frame scales the step, and not the number of them.
  const [mostTicks, dueTicks] = GUIDES[model].keepsSpeed
    ? [capFps * tickBound, tickRate * timeScale]
    : [capFps, tickRate];
  return mostTicks < (1 - SPEED_TOLERANCE) * dueTicks
    ? `The ${model} model cannot keep its speed under a cap of ${capFps} FPS: those frames bring only ${brief(mostTicks)} of its ${brief(dueTicks)} ticks a second.`
    : undefined;
}

/** Why the game runs more slowly than it was asked to, be it the cap or the load. */
export function whySlow(
  live: LiveSettings,
  capFps: number,
  rates: Rates | undefined,
): string | undefined {
  const byCap = whyCapSlows(live, capFps);
  // The `event` model lets time go by design.
  if (byCap || live.model === 'event' || !rates?.fps) return byCap;
  const isSlow = rates.gameSpeed < NOTICED_SHARE * live.timeScale;
  return isSlow ? `The game is slow: ${causeOf(live, rates)}.` : undefined;
}

function causeOf(live: LiveSettings, { fps, tps }: Rates): string {
  const { model, tickRate, timeScale, maxWorkMs, maxDeltaMs } = live;
  if (!GUIDES[model].keepsSpeed) {
    return `the ${model} model takes one step in each frame, and only ${fps.toFixed(0)} of ${brief(tickRate)} frames fit in a second`;
  }
  const clamp = `the clamp drops what a stall lasts beyond ${maxDeltaMs} ms`;
  if (model === 'variable') return clamp;
  const dueTicks = tickRate * timeScale;
  if (model === 'async') {
    return `the worker gets through only ${tps.toFixed(0)} of its ${brief(dueTicks)} ticks a second`;
  }
  const workMs = Math.min(maxWorkMs ?? Infinity, MAX_CATCH_UP_MS);
  return `each frame owes ${brief(dueTicks / fps)} ticks and runs ${brief(tps / fps)}. Catching up stops after ${workMs} ms of work, and ${clamp}`;
}

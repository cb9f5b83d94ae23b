import { brief, count } from '../../common/sizes.ts';
import { mean, median } from '../../common/statistics.ts';
import { type Diagnosis, keepsTime, type RunFigures, SPEED_TOLERANCE } from './run-figures.ts';

/** Two rates this close drift past each other slowly enough to be seen as a beat. */
const BEAT_CLOSENESS = 0.005;
/** With fewer odd intervals than this share, the unevenness is a hitch and not a pattern. */
const PATTERN_SHARE = 0.05;
/** Timers this coarse, as a share of the period, visibly move frames about. */
const COARSE_SHARE = 0.2;
/** Motion that is off by this share of a tick in the average picture is seen to judder. */
const JUDDER_SHARE = 0.2;

/** The screen and the tick rate nearly agree, and now and then a step is shown twice or never. */
export function beat(run: RunFigures): Diagnosis | undefined {
  const { gridHz, tickPeriodMs, errorsMs, loop, constantSteps } = run;
  if (!gridHz || !constantSteps || loop.blend !== 'none' || !keepsTime(run)) return undefined;
  const ticksPerS = 1000 / tickPeriodMs;
  const gapHz = Math.abs(gridHz - ticksPerS * Math.round(gridHz / ticksPerS));
  const jumps = errorsMs.filter((errorMs) => errorMs > 500 / gridHz).length;
  if (gapHz < 1e-6 || gapHz > BEAT_CLOSENESS * gridHz || jumps === 0) return undefined;
  return {
    id: 'refresh-beat',
    title: `${brief(gridHz, 2)} Hz beat`,
    detail: `The screen drifts past ${brief(ticksPerS)} ticks a second every ${brief(1 / gapHz)} s, and the motion jumped in ${count(jumps)} of ${count(errorsMs.length)} pictures.`,
    fix: 'Use semi-fixed, and interpolate with the alpha that render() is given.',
    remedy: { loop: 'semi-fixed', options: { blend: 'interpolate' } },
  };
}

export function judder(run: RunFigures): Diagnosis | undefined {
  const { loop, constantSteps, oneTickEachFrame, animationErrorMs, tickPeriodMs } = run;
  const unblended = constantSteps && !oneTickEachFrame && loop.blend === 'none';
  const errorMs = animationErrorMs ?? 0;
  const visible = errorMs > JUDDER_SHARE * Math.max(tickPeriodMs, run.medianMs ?? 0);
  if (!unblended || !visible || !keepsTime(run) || beat(run)) return undefined;
  return {
    id: 'judder',
    title: 'Judder',
    detail: `Frames fall between ticks but draw the last one as it is, so motion is off by ${brief(errorMs)} ms on average.`,
    fix: 'Interpolate with the alpha that render() is given.',
    remedy: { options: { blend: 'interpolate' } },
  };
}

/** The cap is met on average, by pictures that stay for different numbers of refreshes. */
export function unevenCap(run: RunFigures): Diagnosis | undefined {
  const { gridHz, intervalsMs, fps, settings } = run;
  const capFps = aimFps(run);
  if (!gridHz || capFps >= gridHz || fps < capFps * (1 - SPEED_TOLERANCE)) return undefined;
  const refreshes = gridHz / capFps;
  const usualMs = median(intervalsMs);
  const oddShare = mean(intervalsMs.map((ms) => Number(Math.abs(ms - usualMs) > 500 / gridHz)));
  const divides = Math.abs(refreshes - Math.round(refreshes)) < BEAT_CLOSENESS * refreshes;
  if (divides || !(oddShare > PATTERN_SHARE)) return undefined;
  const evenFps = brief(gridHz / Math.ceil(refreshes));
  const followsDisplay = settings.pacer === 'display' && run.loop.model !== 'fixed';
  return {
    id: 'uneven-cap',
    title: 'Uneven cap',
    detail: `${brief(capFps)} FPS does not divide ${brief(gridHz, 2)} Hz, so some pictures stay for ${Math.floor(refreshes)} refreshes and some for ${Math.ceil(refreshes)}.`,
    fix: followsDisplay
      ? `Set capMode: 'even', which gives a steady ${evenFps} FPS here.`
      : `Use semi-fixed with the display pacer. With capMode: 'even', the cap becomes a steady ${evenFps} FPS here.`,
    remedy: followsDisplay
      ? { options: { capMode: 'even' } }
      : { loop: 'semi-fixed', options: { pacer: 'display', capMode: 'even' } },
  };
}

export function coarseTimer(run: RunFigures): Diagnosis | undefined {
  const { pc, settings, workMs, medianMs, fps } = run;
  const periodMs = 1000 / aimFps(run);
  const sleeps = settings.pacer !== 'display' && workMs < periodMs;
  const coarse = pc.timerGrainMs > COARSE_SHARE * periodMs;
  const offMs = Math.max(Math.abs((medianMs ?? 0) - periodMs), (run.p99Ms ?? 0) - periodMs);
  if (!sleeps || !coarse || offMs < COARSE_SHARE * periodMs) return undefined;
  return {
    id: 'coarse-timer',
    title: 'Coarse timer',
    detail: `Timers wake only every ${brief(pc.timerGrainMs)} ms, so frames meant to be ${brief(periodMs)} ms apart miss by up to ${brief(offMs)} ms, at ${brief(fps)} FPS.`,
    fix: "Set pacer: 'display'. Frame callbacks do not depend on timers.",
    remedy: { options: { pacer: 'display' } },
  };
}

/** The rate that the loop holds itself to; `Infinity` if none. */
function aimFps({ settings, loop }: RunFigures): number {
  const { maxFps, tickRate, pacer } = settings;
  if (loop.model === 'event') return Infinity;
  if (loop.model === 'fixed') return Math.min(maxFps, tickRate);
  return maxFps === Infinity && pacer !== 'display' && pacer !== 'uncapped' ? tickRate : maxFps;
}

import { readSystem } from '../../../bridge/power.ts';
import { messageOf } from '../../../common/input-error.ts';
import { median, percentile } from '../../../common/statistics.ts';
import type { PacerName } from '../../../loop/index.ts';
import { call, isDesktop } from '../../platform/desktop.ts';
import { detectGraphics } from '../../stage/graphics.ts';
import { appHost } from '../app-host.ts';
import { measurePacer, type PacerTiming } from '../measure-pacer.ts';
import type { Measurement } from '../measurement.ts';
import { powerDecision } from '../policy.ts';
import { describeSetup } from '../setup.ts';
import { mainClock } from '../timeline.ts';
import { clockGrainMs, timerShape, timestampNoiseMs } from './estimates.ts';
import { type SceneTimings, sceneCost } from './scene-cost.ts';
import { type ComputerSurvey, type PacerFigures, SURVEYED_PACERS } from './survey-schema.ts';

type SurveyedPacer = (typeof SURVEYED_PACERS)[number];

/** 120 frames of each, and all of it in under 20 seconds. */
const TIMING_MS = 2000;
/** The scene may have been paused or capped until now. */
const SETTLE_MS = 300;

/** Measures the scene's cost, and then, with the scene stopped, the clocks and timers. */
export async function survey(measurement: Measurement): Promise<ComputerSurvey> {
  const { report, signal } = measurement;
  const names = SURVEYED_PACERS.filter((name) => isDesktop || name !== 'main');
  const { maxSpinMs } = powerDecision.peek().settings;
  const steps = names.length + 2;
  const time = (name: SurveyedPacer, maxFps: number): Promise<PacerTiming> => {
    const pacer: PacerName = name === 'main' ? 'eco' : name;
    const settings = { maxFps, maxSpinMs };
    const host = appHost(() => name === 'main');
    return measurePacer(host, pacer, { durationMs: TIMING_MS, settings, signal });
  };

  report('Timing the scene', 0);
  const setup = describeSetup();
  const sceneTimings = await timeScene(measurement);
  report('Timing the display', 1 / steps);
  const display = await time('display', Infinity);
  const timings = new Map<SurveyedPacer, PacerTiming>();
  for (const name of names) {
    report(`Timing the ${name} pacer`, (2 + timings.size) / steps);
    timings.set(name, await time(name, 60));
  }
  return {
    system: isDesktop ? await call(readSystem, undefined) : undefined,
    cores: navigator.hardwareConcurrency,
    graphics: graphics(),
    refreshHz: display.refreshHz,
    timestampNoiseMs: timestampNoiseMs(display.deltasMs),
    clockGrainMs: clockGrainMs(() => performance.now()),
    mainClockUncertaintyMs: mainClock?.calibration?.uncertaintyMs,
    ...timerShape(timings.get('eco')?.overshootsMs ?? []),
    pacers: [...timings].map(([pacer, timing]) => figures(pacer, timing)),
    maySpin: maxSpinMs !== 0,
    scene: { setup, ...sceneCost(sceneTimings, display.refreshHz) },
  };
}

async function timeScene({ scene, wait }: Measurement): Promise<SceneTimings> {
  const frames: SceneTimings['frames'] = [];
  const updatesMs: number[] = [];
  scene.override.value = Infinity;
  await wait(SETTLE_MS);
  scene.onFrame = ({ rawDeltaMs, updateMs, renderMs }) =>
    frames.push({ rawDeltaMs, updateMs, renderMs });
  scene.onUpdate = (tookMs) => updatesMs.push(tookMs);
  await wait(TIMING_MS).finally(() => {
    scene.onFrame = scene.onUpdate = undefined;
  });
  const targetFps = scene.loop?.targetFps ?? Infinity;
  scene.override.value = 'idle';
  return { frames, updatesMs, targetFps };
}

function figures(pacer: SurveyedPacer, timing: PacerTiming): PacerFigures {
  return {
    pacer,
    fps: timing.fps,
    medianOvershootMs: median(timing.overshootsMs),
    p99OvershootMs: percentile(timing.overshootsMs, 99),
    medianErrorMs: timing.medianErrorMs,
  };
}

function graphics(): ComputerSurvey['graphics'] {
  try {
    return detectGraphics();
  } catch (error) {
    return { kind: 'unavailable', reason: messageOf(error) };
  }
}

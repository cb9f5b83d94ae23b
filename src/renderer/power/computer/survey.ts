import { readSystem, type SystemFacts } from '../../../bridge/power.ts';
import { messageOf } from '../../../common/input-error.ts';
import { median, percentile, sum } from '../../../common/statistics.ts';
import type { PacerName } from '../../../loop/index.ts';
import { call, isDesktop } from '../../platform/desktop.ts';
import { detectGraphics, type Graphics } from '../../stage/graphics.ts';
import { appHost } from '../app-host.ts';
import { measurePacer, type PacerTiming } from '../measure-pacer.ts';
import type { Measurement } from '../measurement.ts';
import { powerDecision } from '../policy.ts';
import { describeSetup } from '../setup.ts';
import { mainClock } from '../timeline.ts';
import { clockGrainMs, timerShape, timestampNoiseMs } from './estimates.ts';

/** `uncapped` is left out: under a cap it is `eco`. */
export const SURVEYED_PACERS = ['display', 'eco', 'precise', 'textbook', 'main'] as const;
type SurveyedPacer = (typeof SURVEYED_PACERS)[number];

/** 120 frames of each, and all of it in under 20 seconds. */
const TRIAL_MS = 2000;

export interface PacerFigures {
  pacer: SurveyedPacer;
  fps: number;
  medianOvershootMs: number;
  p99OvershootMs: number;
  medianErrorMs: number;
}

export interface Survey {
  /** Missing in a browser, as is `mainClockUncertaintyMs`. */
  system: SystemFacts | undefined;
  cores: number;
  graphics: Graphics | { kind: 'unavailable'; reason: string };
  /** Missing where frame callbacks keep to no grid. */
  refreshHz: number | undefined;
  timestampNoiseMs: number;
  clockGrainMs: number;
  mainClockUncertaintyMs: number | undefined;
  timerGrainMs: number;
  timerOvershootMs: number;
  pacers: PacerFigures[];
  /** False on battery, where `precise` is no better than `eco`. */
  maySpin: boolean;
  /** Time on the page's thread: what a GPU or a worker does is not seen. */
  scene: { setup: string; updateMs: number; renderMs: number };
}

/** Measures the scene's cost, and then, with the scene stopped, the clocks and timers. */
export async function survey(measurement: Measurement): Promise<Survey> {
  const { report, signal } = measurement;
  const names = SURVEYED_PACERS.filter((name) => isDesktop || name !== 'main');
  const { maxSpinMs } = powerDecision.peek().settings;
  const steps = names.length + 2;
  const time = (name: SurveyedPacer, maxFps: number): Promise<PacerTiming> => {
    const pacer: PacerName = name === 'main' ? 'eco' : name;
    const settings = { maxFps, maxSpinMs };
    const host = appHost(() => name === 'main');
    return measurePacer(host, pacer, { durationMs: TRIAL_MS, settings, signal });
  };

  report('Timing the scene', 0);
  const scene = await timeScene(measurement);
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
    scene,
  };
}

async function timeScene({ scene, wait }: Measurement): Promise<Survey['scene']> {
  const frames: { ticks: number; updateMs: number; renderMs: number }[] = [];
  scene.override.value = Infinity;
  scene.onFrame = ({ ticks, updateMs, renderMs }) => frames.push({ ticks, updateMs, renderMs });
  await wait(TRIAL_MS).finally(() => {
    scene.onFrame = undefined;
  });
  scene.override.value = 'idle';
  const total = (name: keyof (typeof frames)[number]): number => sum(frames.map((f) => f[name]));
  return {
    setup: describeSetup(),
    updateMs: total('updateMs') / Math.max(1, total('ticks')),
    renderMs: total('renderMs') / Math.max(1, frames.length),
  };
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

function graphics(): Survey['graphics'] {
  try {
    return detectGraphics();
  } catch (error) {
    return { kind: 'unavailable', reason: messageOf(error) };
  }
}

import { count } from '../common/sizes.ts';
import { ONE_PERCENT_LOW_DEFINITION } from '../common/statistics.ts';
import { describeTuning } from './loops.ts';
import type { Metrics } from './metrics.ts';
import type { Result } from './simulate.ts';

/** A column of the scoreboard, as the app, the command line and the report all show it. */
export interface Figure {
  key: keyof Metrics;
  label: string;
  /** For a narrow column. */
  short?: string;
  unit: string;
  /** Finishes the sentence that starts with the label and "is". */
  meaning: string;
  decimals: number;
  /** From the metric's unit to the one shown. */
  scale?: number;
  /** Why it may be unavailable. */
  lacking?: string;
}

const TOO_FEW_FRAMES = 'the run drew too few frames';

export const FIGURES: readonly Figure[] = [
  {
    key: 'gameSpeed',
    label: 'Speed',
    unit: '×',
    meaning: 'game seconds in each real second',
    decimals: 2,
  },
  {
    key: 'fps',
    label: 'Frames',
    unit: 'FPS',
    meaning: 'how many the loop drew in a second',
    decimals: 1,
  },
  {
    key: 'onePercentLowFps',
    label: '1% low',
    unit: 'FPS',
    meaning: ONE_PERCENT_LOW_DEFINITION,
    decimals: 1,
    lacking: TOO_FEW_FRAMES,
  },
  {
    key: 'medianMs',
    label: 'p50',
    unit: 'ms',
    meaning: 'the median frame time',
    decimals: 1,
    lacking: TOO_FEW_FRAMES,
  },
  {
    key: 'p99Ms',
    label: 'p99',
    unit: 'ms',
    meaning: 'the frame time that 99% of frames stay within',
    decimals: 1,
    lacking: TOO_FEW_FRAMES,
  },
  {
    key: 'animationErrorMs',
    label: 'Animation error',
    short: 'Anim. error',
    unit: 'ms',
    meaning: 'the mean gap between game time and screen time from one picture to the next',
    decimals: 1,
    lacking: TOO_FEW_FRAMES,
  },
  {
    key: 'inputLatencyMs',
    label: 'Input latency',
    short: 'Latency',
    unit: 'ms',
    meaning: 'the median time from a key press to the first picture that it affects',
    decimals: 0,
    lacking: 'no key press reached the screen',
  },
  {
    key: 'droppedMs',
    label: 'Dropped',
    unit: 's',
    meaning: 'real time that the game never got',
    decimals: 2,
    scale: 1 / 1000,
  },
  {
    key: 'busyShare',
    label: 'Busy',
    unit: '%',
    meaning: 'processor time over all threads, as a share of one core',
    decimals: 0,
    scale: 100,
    lacking: 'a recording does not say',
  },
];

export const STATE_MEANING =
  'whether every tick matches a reference that takes constant steps at the tick rate';

/** The figure without its unit, or `undefined` if it is unavailable. */
export function figureText(
  metrics: Metrics,
  { key, decimals, scale = 1 }: Figure,
): string | undefined {
  const value = metrics[key];
  return value === null ? undefined : (value * scale).toFixed(decimals);
}

/** "semi-fixed", or "semi-fixed (maxFps 30)". */
export function loopText({ loop, options }: Pick<Result, 'loop' | 'options'>): string {
  const given = describeTuning(options);
  return given ? `${loop} (${given})` : loop;
}

export function runText(result: Result): string {
  return `${loopText(result)} on ${result.machineName}`;
}

export function stateText({ firstDifferingTick }: Result): string {
  return firstDifferingTick === null ? 'matches' : `differs at tick ${count(firstDifferingTick)}`;
}

/** What each column means, and why any of its figures is missing. Whole sentences. */
export function glossary(results: readonly Result[]): string[] {
  const lines = FIGURES.map(({ key, label, meaning, lacking }) => {
    const missing = results.some((result) => result[key] === null);
    return `${label} is ${meaning}.${missing ? ` It is unavailable where ${lacking}.` : ''}`;
  });
  return [...lines, `State is ${STATE_MEANING}.`];
}

import { mean, median } from '../../common/statistics.ts';
import type { Cost, Spread } from './result.ts';
import type { SettingRun, Usage } from './rounds.ts';

export interface Costs<Setting> {
  rows: Cost<Setting>[];
  /** Why the rows have no watts, if they have none. */
  noWatts: string | undefined;
}

const SLOW_GAUGE = "The battery's gauge changed too seldom to tell the settings apart.";

/** Rates within a twentieth of each other differ by chance, and so does what they cost. */
export function holdsBack(fps: number, uncappedFps: number): boolean {
  return fps < uncappedFps * 0.95;
}

/** One row for each setting, in the order of the first round. One of them must be `uncapped`. */
export function summarise<Setting>(runs: readonly SettingRun<Setting>[]): Costs<Setting> {
  type Named = Setting | 'uncapped';
  const settings = [...new Set(runs.map(({ setting }) => setting))];
  const runsOf = (setting: Named): Usage[] => runs.filter((run) => run.setting === setting);
  const fpsOf = (setting: Named): number => median(runsOf(setting).map((run) => run.fps));
  const cpuOf = (setting: Named): Spread => spread(runsOf(setting).map((run) => run.cpuPercent));
  const wattsOf = (setting: Named): number[] => runsOf(setting).flatMap(freshWatts);

  const draws = runs.flatMap(({ samples }) => samples.map(({ draw }) => draw));
  const capacityWh = draws.find((draw) => 'watts' in draw)?.capacityWh;
  const noWatts =
    draws.find((draw) => 'unavailable' in draw)?.unavailable ??
    (settings.some((setting) => wattsOf(setting).length === 0) ? SLOW_GAUGE : undefined);

  const rows = settings.map((setting) => {
    const watts = noWatts ? undefined : spread(wattsOf(setting));
    const [own, free] = [cpuOf(setting), cpuOf('uncapped')];
    const saves =
      holdsBack(fpsOf(setting), fpsOf('uncapped')) &&
      alwaysCheaper(runsOf(setting), runsOf('uncapped'));
    return {
      setting,
      fps: fpsOf(setting),
      cpuPercent: own,
      cpuSaved: saves ? 1 - own.median / free.median : undefined,
      watts,
      batteryHours: watts && capacityWh && capacityWh / watts.median,
    };
  });
  return { rows, noWatts };
}

/** Round by round, since a machine's speed drifts from one to the next. */
function alwaysCheaper(runs: Usage[], others: Usage[]): boolean {
  return runs.every((run, round) => run.cpuPercent < (others[round]?.cpuPercent ?? 0));
}

/** A gauge repeats its last figure, which until it changes may belong to the setting before. */
function freshWatts({ samples }: Usage): number[] {
  const watts = samples.flatMap(({ draw }) => ('watts' in draw ? [draw.watts] : []));
  const changedAt = watts.findIndex((value) => value !== watts[0]);
  return changedAt < 0 ? [] : [mean(watts.slice(changedAt))];
}

function spread(values: number[]): Spread {
  return { median: median(values), min: Math.min(...values), max: Math.max(...values) };
}

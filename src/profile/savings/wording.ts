import type { CapSetting, Cost, SavingsRow, Spread } from './result.ts';

// What the app, the command and the report say about savings.

/** The Power screen also measures its scene at rest. */
export type SweepSetting = CapSetting | 'idle';

export function settingName(setting: SweepSetting): string {
  if (typeof setting === 'number') return `${setting} FPS cap`;
  return setting === 'idle' ? 'Idle' : 'Uncapped';
}

/** Never 100%: even an idle app uses something. */
function formatSaving(share: number): string {
  return `${Math.min(99, Math.round(100 * share))}%`;
}

export function formatHours(hours: number): string {
  const minutes = Math.round(hours * 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatSaved({ setting, cpuSaved }: Cost<SweepSetting>): string {
  if (setting === 'uncapped') return '';
  return cpuSaved === undefined ? 'none seen' : formatSaving(cpuSaved);
}

/** A game that draws on timers or in a worker has frames, but none that can be counted. */
function formatFps(fps: number): string {
  return fps > 0 ? fps.toFixed(1) : 'unavailable';
}

export function formatGameSpeed(gameSpeed: number | null): string {
  return gameSpeed === null ? 'unavailable' : `${gameSpeed.toFixed(2)}×`;
}

/** What a cap saves, in a sentence. It speaks of watts only if no two rounds overlap. */
export function describeSaving(free: Cost<SweepSetting>, capped: Cost<SweepSetting>): string {
  const cpu = `A ${settingName(capped.setting)} saves ${formatSaved(capped)} of the CPU`;
  if (!free.watts || !capped.watts || capped.watts.max >= free.watts.min) return `${cpu}.`;
  const watts = `${cpu} and ${(free.watts.median - capped.watts.median).toFixed(1)} W`;
  if (!free.batteryHours || !capped.batteryHours) return `${watts}.`;
  return `${watts}: an estimated ${formatHours(capped.batteryHours - free.batteryHours)} more per charge.`;
}

export function describeNoWatts(reason: string): string {
  return `Watts are unavailable. ${reason}`;
}

/** The figures as text. Columns that no row has a figure for are left out. */
export function savingsTable(rows: readonly SavingsRow[]): { head: string[]; cells: string[][] } {
  const all: [heading: string, cell: (row: SavingsRow) => string | undefined][] = [
    ['Setting', ({ setting }) => settingName(setting)],
    ['FPS', ({ fps }) => formatFps(fps)],
    ['CPU, % of one core', ({ cpuPercent }) => formatSpread(cpuPercent)],
    ['CPU saved', formatSaved],
    ['Whole computer, W', ({ watts }) => watts && formatSpread(watts)],
    ['Battery, estimated', ({ batteryHours: hours }) => (hours ? formatHours(hours) : undefined)],
    ['Game speed', ({ gameSpeed }) => formatGameSpeed(gameSpeed)],
  ];
  const columns = all.filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  return {
    head: columns.map(([heading]) => heading),
    cells: rows.map((row) => columns.map(([, cell]) => cell(row) ?? '')),
  };
}

function formatSpread({ median, min, max }: Spread): string {
  return `${median.toFixed(1)} (${min.toFixed(1)} to ${max.toFixed(1)})`;
}

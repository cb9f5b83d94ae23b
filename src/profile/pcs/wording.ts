import { brief } from '../../common/sizes.ts';
import { sum } from '../../common/statistics.ts';
import type { CostlyFunction, FigureRange, Here, PcResult, ProfileResult } from './result.ts';

/** Goes beside the figures, wherever they are shown. */
export const GPU_CAVEAT =
  'Only the processor is modelled, not the GPU. A PC with a weak GPU may be slower than this.';

export interface PcFigure {
  key: keyof PcResult;
  label: string;
  /** With its unit, or nothing where it is unavailable. */
  text(pc: PcResult): string | undefined;
}

/** The columns of a table of PCs. */
export const PC_FIGURES: readonly PcFigure[] = [
  { key: 'refreshHz', label: 'Screen', text: (pc) => `${brief(pc.refreshHz, 2)} Hz` },
  { key: 'slowdown', label: 'Slowdown', text: (pc) => fixed(pc.slowdown, 2, '×') },
  { key: 'fps', label: 'FPS', text: (pc) => fixed(pc.fps, 1, '') },
  { key: 'onePercentLowFps', label: '1% low', text: (pc) => fixed(pc.onePercentLowFps, 1, '') },
  { key: 'p99Ms', label: 'p99', text: (pc) => fixed(pc.p99Ms, 1, ' ms') },
  { key: 'gameSpeed', label: 'Game speed', text: (pc) => fixed(pc.gameSpeed, 2, '×') },
];

/** A PC's diagnoses in a few words. */
export function verdictOn(pc: PcResult): string {
  if (pc.diagnoses.length > 0) return pc.diagnoses.map(({ title }) => title).join(', ');
  return isUnknown(pc) ? 'Not known' : 'Runs well';
}

/** A figure is missing, or none can be vouched for. */
export function isUnknown({ unavailable, unreliable }: PcResult): boolean {
  return unavailable !== null || (unreliable !== undefined && unreliable.fps === undefined);
}

export function toneOf(pc: PcResult): 'good' | 'warn' | 'bad' {
  const { diagnoses } = pc;
  const isBroken = diagnoses.some(({ id }) => /spiral-of-death|slow-motion|too-fast/.test(id));
  return isBroken ? 'bad' : diagnoses.length > 0 || isUnknown(pc) ? 'warn' : 'good';
}

/** Says which kind of figures follow. */
export function describeMethod({ seconds, maxFps }: ProfileResult): string {
  const cap = maxFps === null ? '' : `, capped at ${maxFps} FPS`;
  return `Simulated from costs measured here, over ${seconds} s of the game on each PC${cap}.`;
}

/** How far a PC's runs lay apart. */
export function describeSpread({ spread }: PcResult): string | undefined {
  if (!spread) return undefined;
  const span = (range: FigureRange): string =>
    [...new Set(range.map((end) => end.toFixed(1)))].join(' to ');
  const [fps, low] = [span(spread.fps), span(spread.onePercentLowFps)];
  return `${spread.runs} runs gave ${fps} FPS, and a 1% low of ${low}.`;
}

export const SPREAD_HEADING = 'From run to run (the table has the best)';

export function describeHere({ score, scoreRange, scriptMs, browserMs }: Here): string {
  const least = scoreRange ? ` (${scoreRange[0]} at its slowest)` : '';
  const scores = `This computer scores ${score}${least}, and each slowdown is against it.`;
  if (scriptMs === null || browserMs === null) return scores;
  return `${scores} Measured here, a frame costs ${scriptMs.toFixed(2)} ms of script and ${browserMs.toFixed(2)} ms of layout and painting.`;
}

export function spreadLines(pcs: PcResult[]): string[] {
  return pcs.flatMap((pc) => (pc.spread ? `${pc.machineName}: ${describeSpread(pc)}` : []));
}

export const FUNCTIONS_HEADING = 'Where the time goes, measured here at 60 Hz';
export const FUNCTION_COLUMNS = ['Function', 'Place', 'Per frame', 'Share'];

export interface FunctionRow {
  name: string;
  place: string;
  isEngine: boolean;
  cost: string;
  percent: number;
}

/** The costliest functions and then the rest, in whole percents that add up to 100. */
export function functionRows(functions: CostlyFunction[]): FunctionRow[] {
  const [first] = functions;
  if (!first) return [];
  const restShare = Math.max(0, 1 - sum(functions.map(({ share }) => share)));
  const rest = { name: 'Everything else', isEngine: false, share: restShare };
  const all = [
    ...functions.map((one) => ({ ...one, place: `${one.file}:${one.line}` })),
    { ...rest, place: '', msPerFrame: (restShare * first.msPerFrame) / first.share },
  ];
  const percentUpTo = (end: number): number =>
    Math.round(100 * sum(all.slice(0, end).map(({ share }) => share)));
  return all.map(({ name, place, isEngine, msPerFrame }, index) => {
    const cost = `${msPerFrame.toFixed(msPerFrame < 0.1 ? 3 : 2)} ms`;
    return { name, place, isEngine, cost, percent: percentUpTo(index + 1) - percentUpTo(index) };
  });
}

/** The cells under `FUNCTION_COLUMNS`. */
export function functionCells({ name, place, cost, percent }: FunctionRow): string[] {
  return [name, place, cost, `${percent}%`];
}

function fixed(value: number | null, decimals: number, unit: string): string | undefined {
  return value === null ? undefined : value.toFixed(decimals) + unit;
}

import { holdsBack, type SavingsRow } from './summary.ts';

/** The cap that people ask about, and the default one on battery. */
const CAP_FPS = 30;

/** What a 30 FPS cap saves, in a sentence or two. It claims no more than the rounds agree on. */
export function headline(rows: readonly SavingsRow[]): string {
  const free = rows.find(({ setting }) => setting === 'uncapped');
  const capped = rows.find(({ setting }) => setting === CAP_FPS);
  if (!free || !capped) return '';
  if (!holdsBack(CAP_FPS, free.fps)) {
    return `A ${CAP_FPS} FPS cap saves nothing at ${free.fps.toFixed(0)} FPS uncapped. Try a smaller window.`;
  }
  if (capped.cpuSaved === undefined) {
    return 'The rounds differ too much to tell. Close other programs and measure again.';
  }
  const cpu = `A ${CAP_FPS} FPS cap saves ${formatSaving(capped.cpuSaved)} of the CPU`;
  if (!free.watts || !capped.watts || capped.watts.max >= free.watts.min) return `${cpu}.`;
  const watts = `${cpu} and ${(free.watts.median - capped.watts.median).toFixed(1)} W`;
  if (!free.batteryHours || !capped.batteryHours) return `${watts}.`;
  return `${watts}: an estimated ${formatHours(capped.batteryHours - free.batteryHours)} more per charge.`;
}

/** Never 100%: even an idle app uses something. */
export function formatSaving(share: number): string {
  return `${Math.min(99, Math.round(100 * share))}%`;
}

export function formatHours(hours: number): string {
  const minutes = Math.round(hours * 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

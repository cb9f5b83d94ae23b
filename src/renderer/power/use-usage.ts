import { useEffect, useState } from 'preact/hooks';
import type { Draw } from '../../adapters/electron/machine-state.ts';
import { sampleUsage } from '../../bridge/power.ts';
import type { Rates } from '../../loop/index.ts';
import { cpuPercent, type UsageSample } from '../../profile/savings/rounds.ts';
import { call, isDesktop } from '../platform/desktop.ts';
import { hidden } from './machine.ts';
import type { PowerScene } from './scene.ts';
import { measuring } from './settings.ts';

/** Linux counts CPU time in steps of 10 ms, so faster readings would be mostly noise. */
const REFRESH_MS = 1000;
/** With the scene still, showing the figures is most of what they measure. */
const PAUSED_REFRESH_MS = 3000;
export const HISTORY_S = 60;

export interface LiveUsage extends Rates {
  /** On the shared timeline. */
  timeMs: number;
  /** Missing in a browser. */
  cpuPercent: number | undefined;
  draw: Draw;
}

const IN_BROWSER: Draw = { unavailable: 'A browser cannot read watts.' };
const STOPPED: Rates = { fps: 0, tps: 0, gameSpeed: 0 };

/** The last minute's usage, oldest first. Sampling goes on only while the caller can be seen. */
export function useUsage(scene: PowerScene | undefined): readonly LiveUsage[] {
  const [history, setHistory] = useState<readonly LiveUsage[]>([]);
  const loop = hidden.value || measuring.value ? undefined : scene?.loop;
  const paused = scene?.paused.value;
  // A line drawn across the time in which nothing was sampled would be made up.
  useEffect(() => setHistory([]), [loop]);
  useEffect(() => {
    if (!loop) return;
    let before: UsageSample | undefined;
    const read = async (): Promise<void> => {
      const from = before;
      const sample = isDesktop ? await call(sampleUsage, undefined) : undefined;
      before = sample;
      if (sample && !from) return;
      const usage = {
        ...(paused ? STOPPED : loop.rates),
        timeMs: sample?.timeMs ?? performance.now(),
        cpuPercent: from && sample && cpuPercent(from, sample),
        draw: sample?.draw ?? IN_BROWSER,
      };
      const oldestMs = usage.timeMs - 1000 * HISTORY_S;
      setHistory((older) => [...older.filter(({ timeMs }) => timeMs > oldestMs), usage]);
    };
    if (isDesktop) void read();
    const timer = setInterval(read, paused ? PAUSED_REFRESH_MS : REFRESH_MS);
    return () => clearInterval(timer);
  }, [loop, paused]);
  return history;
}

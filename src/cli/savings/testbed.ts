import { SourceMonitor } from '../../adapters/electron/source-monitor.ts';
import { systemSupply } from '../../adapters/electron/supply/index.ts';
import { CpuMeter } from '../../common/cpu-meter.ts';
import type { Fence } from '../../game/browser.ts';
import { type Testbed, worksForGame } from '../../profile/savings/testbed.ts';
import { launchChromium } from '../game/chromium.ts';

/** A headless browser would draw on the processor even where there is a GPU. */
export const REAL_DRAWING = ['--enable-gpu'];

/** An installed browser that runs nothing but the game, so that every page in it is the game's. */
export async function launchChromiumTestbed(
  executablePath: string,
  fence: Fence | undefined,
): Promise<Testbed> {
  const { open, close, devtools } = await launchChromium(executablePath, fence, REAL_DRAWING);
  const meter = new CpuMeter();
  const gauge = new SourceMonitor(systemSupply(), () => undefined);
  return {
    open,
    sample: async () => {
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      const timeMs = performance.now();
      const processes = processInfo
        .filter(({ type }) => type === 'renderer' || worksForGame(type))
        .map(({ id, cpuTime }) => ({ pid: id, cpu: { cumulativeCPUUsage: cpuTime } }));
      return { timeMs, cpuMs: meter.add(processes), draw: await gauge.draw() };
    },
    close: () => {
      gauge.close();
      return close();
    },
  };
}

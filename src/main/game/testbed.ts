import { app, type BrowserWindow, powerMonitor } from 'electron';
import { SourceMonitor } from '../../adapters/electron/source-monitor.ts';
import { systemSupply } from '../../adapters/electron/supply/index.ts';
import { CpuMeter } from '../../common/cpu-meter.ts';
import { reusingTabs } from '../../game/tabs.ts';
import { type LaunchTestbed, worksForGame } from '../../profile/savings/testbed.ts';
import { openShownTab } from './game-window.ts';

/**
 * Runs a game in a window on the screen, at that screen's rate: an offscreen one would copy every
 * frame, and cost more than the game. LoopLab's own window is not counted, but for its drawing.
 */
export const launchElectronTestbed: LaunchTestbed = async (fence, viewport) => {
  let window: BrowserWindow | undefined;
  const { open, close } = reusingTabs(async () => {
    const tab = await openShownTab(fence, viewport, 'Measuring: leave this window in view');
    window = tab.window;
    return tab;
  });
  const meter = new CpuMeter();
  const gauge = new SourceMonitor(
    systemSupply(() => powerMonitor.isOnBatteryPower()),
    () => undefined,
  );
  return {
    open,
    sample: async () => {
      const pids = window?.webContents.mainFrame.framesInSubtree.map((frame) => frame.osProcessId);
      const processes = app
        .getAppMetrics()
        .filter(
          ({ pid, type, serviceName }) =>
            pids?.includes(pid) || worksForGame(type) || worksForGame(serviceName),
        );
      return { timeMs: performance.now(), cpuMs: meter.add(processes), draw: await gauge.draw() };
    },
    close: () => {
      gauge.close();
      return close();
    },
  };
};

import { type BrowserWindow, powerMonitor } from 'electron';
import type { MachineState } from '../../bridge/power.ts';

type Update = (change: Partial<MachineState>) => void;

export function watchWindow(window: BrowserWindow, update: Update): void {
  // Focus also proves that the machine is awake, should a resume or an unlock have been missed.
  window.on('focus', () => update({ focused: true, suspended: false, locked: false }));
  window.on('blur', () => update({ focused: false }));
  window.on('minimize', () => update({ minimised: true }));
  window.on('restore', () => update({ minimised: false }));
}

export function watchSystem(update: Update): void {
  powerMonitor.on('suspend', () => update({ suspended: true }));
  powerMonitor.on('resume', () => update({ suspended: false }));
  powerMonitor.on('lock-screen', () => update({ locked: true }));
  powerMonitor.on('unlock-screen', () => update({ locked: false }));
  watchHeat(update);
}

/** macOS names its thermal state. Both it and Windows tell when heat is limiting the CPU. */
function watchHeat(update: Update): void {
  let state = process.platform === 'darwin' ? powerMonitor.getCurrentThermalState() : 'unknown';
  let speedPercent = 100;
  const report = (): void =>
    update({ hot: state === 'serious' || state === 'critical' || speedPercent < 100 });
  powerMonitor.on('thermal-state-change', (details) => {
    state = details.state;
    report();
  });
  powerMonitor.on('speed-limit-change', ({ limit }) => {
    speedPercent = limit;
    report();
  });
  report();
}

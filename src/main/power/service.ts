import { cpus, release, type } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { app, powerMonitor, powerSaveBlocker } from 'electron';
import {
  type LaunchSettings,
  type MachineState,
  powerSection,
  readState,
  readSystem,
  relaunch,
  sampleUsage,
  setDisplayAwake,
  stateChanged,
  USUAL_STATE,
} from '../../bridge/power.ts';
import { timelineMs } from '../clock/timeline.ts';
import type { PrepareContext, ServiceContext } from '../services.ts';
import { CpuMeter } from './cpu-meter.ts';
import { Gauge } from './gauge.ts';
import { launchSwitches } from './launch-switches.ts';
import { watchSystem, watchWindow } from './machine-events.ts';
import { systemSupply } from './supply/index.ts';

let launchedWith: LaunchSettings = powerSection.defaults;

export function prepare({ settings }: PrepareContext): void {
  const { gpu, vsync } = settings.get(powerSection);
  launchedWith = { gpu, vsync };
  for (const name of launchSwitches(launchedWith)) app.commandLine.appendSwitch(name);
}

export function start(context: ServiceContext): void {
  const update = shareState(context);
  watchWindow(context.window, update);
  watchSystem(update);
  serveUsage(context, startGauge(update));
  serveDisplayAwake(context);

  context.handle(readSystem, () => ({
    os: `${type()} ${release()} ${process.arch}`,
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: cpus().length,
    electron: process.versions.electron,
    launchedWith,
  }));
  context.handle(relaunch, () => {
    app.relaunch();
    app.quit();
  });
}

function shareState({ handle, publish }: ServiceContext): (change: Partial<MachineState>) => void {
  let state: MachineState = USUAL_STATE;
  handle(readState, () => state);
  return (change) => {
    const before = state;
    state = { ...state, ...change };
    if (!isDeepStrictEqual(state, before)) publish(stateChanged, { state, timeMs: timelineMs() });
  };
}

function startGauge(update: (change: Partial<MachineState>) => void): Gauge {
  const supply = systemSupply(() => powerMonitor.isOnBatteryPower());
  const gauge = new Gauge(supply, update);
  const refresh = (): void => void gauge.refresh();
  powerMonitor.on('on-battery', refresh).on('on-ac', refresh).on('resume', refresh);
  app.on('quit', () => gauge.close());
  refresh();
  return gauge;
}

function serveUsage({ handle }: ServiceContext, gauge: Gauge): void {
  const meter = new CpuMeter();
  handle(sampleUsage, async () => ({
    timeMs: timelineMs(),
    cpuMs: meter.add(app.getAppMetrics()),
    draw: await gauge.draw(),
  }));
}

function serveDisplayAwake({ handle, window }: ServiceContext): void {
  let blocker: number | undefined;
  const setAwake = (awake: boolean): void => {
    if (blocker !== undefined) powerSaveBlocker.stop(blocker);
    blocker = awake ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  };
  handle(setDisplayAwake, setAwake);
  // A page that has gone cannot let go by itself.
  window.webContents.on('did-navigate', () => setAwake(false));
  window.webContents.on('render-process-gone', () => setAwake(false));
}

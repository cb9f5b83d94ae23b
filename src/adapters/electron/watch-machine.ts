import type { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { app, type BaseWindow, powerMonitor } from 'electron';
import { type Draw, type MachineState, USUAL_STATE } from './machine-state.ts';
import { SourceMonitor } from './source-monitor.ts';
import { systemSupply } from './supply/index.ts';

export interface MachineWatch {
  readonly state: Readonly<MachineState>;
  /** Reads what the whole computer takes from its batteries now. */
  draw(): Promise<Draw>;
  /** Happens by itself when the window closes. */
  stop(): void;
}

type Update = (change: Partial<MachineState>) => void;
type Listen = <Details>(
  emitter: EventEmitter,
  event: string,
  listener: (details: Details) => void,
) => void;

/**
 * Follows the plug, the battery, heat, sleep and the window. `onState` is first called once the
 * plug has been read, which is never before this returns, and then at each change.
 */
export function watchMachine(
  window: BaseWindow,
  onState: (state: Readonly<MachineState>) => void,
): MachineWatch {
  let state = { ...USUAL_STATE, minimised: window.isMinimized() };
  let phase: 'starting' | 'watching' | 'stopped' = 'starting';
  const update: Update = (change) => {
    const before = state;
    state = { ...state, ...change };
    if (phase === 'watching' && !isDeepStrictEqual(state, before)) onState(state);
  };

  const monitor = new SourceMonitor(
    systemSupply(() => powerMonitor.isOnBatteryPower()),
    update,
  );
  const undo = [() => monitor.close()];
  const listen: Listen = (emitter, event, listener) => {
    emitter.on(event, listener);
    undo.push(() => emitter.off(event, listener));
  };
  const stop = (): void => {
    phase = 'stopped';
    for (const step of undo.splice(0)) step();
  };

  watchWindow(window, listen, update);
  watchSleep(listen, update);
  // Windows sends `speed-limit-change` too, but guesses it from idle states and not from heat.
  if (process.platform === 'darwin') watchHeat(listen, update);
  for (const event of ['on-battery', 'on-ac', 'resume']) {
    listen(powerMonitor, event, () => void monitor.refresh());
  }
  listen(window, 'closed', stop);
  // `app.exit` closes no window, and the Windows reader is a process that has to be ended.
  listen(app, 'quit', stop);
  void monitor.refresh().then(() => {
    if (phase === 'stopped') return;
    phase = 'watching';
    onState(state);
  });

  return {
    get state(): MachineState {
      return state;
    },
    draw: () => monitor.draw(),
    stop,
  };
}

function watchWindow(window: BaseWindow, listen: Listen, update: Update): void {
  // Focus also proves that the machine is awake, should a resume or an unlock have been missed.
  listen(window, 'focus', () => update({ focused: true, suspended: false, locked: false }));
  listen(window, 'blur', () => update({ focused: false }));
  listen(window, 'minimize', () => update({ minimised: true }));
  listen(window, 'restore', () => update({ minimised: false }));
}

function watchSleep(listen: Listen, update: Update): void {
  listen(powerMonitor, 'suspend', () => update({ suspended: true }));
  listen(powerMonitor, 'resume', () => update({ suspended: false }));
  listen(powerMonitor, 'lock-screen', () => update({ locked: true }));
  listen(powerMonitor, 'unlock-screen', () => update({ locked: false }));
}

/** macOS names its thermal state, and tells when heat is limiting the CPU. */
function watchHeat(listen: Listen, update: Update): void {
  let state = powerMonitor.getCurrentThermalState();
  let speedPercent = 100;
  const report = (): void =>
    update({ hot: state === 'serious' || state === 'critical' || speedPercent < 100 });
  listen(powerMonitor, 'thermal-state-change', (details: { state: typeof state }) => {
    state = details.state;
    report();
  });
  listen(powerMonitor, 'speed-limit-change', ({ limit }: { limit: number }) => {
    speedPercent = limit;
    report();
  });
  report();
}

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type MachineState, USUAL_STATE } from '../../adapters/electron/machine-state.ts';
import { readState, type StateReport, stateChanged } from '../../bridge/power.ts';
import { call, isDesktop, subscribe } from '../platform/desktop.ts';
import { mainClock } from './timeline.ts';

/** The Battery Status API, which only Chromium offers. */
interface BatteryManager extends EventTarget {
  charging: boolean;
  level: number;
}

const state = signal<MachineState>(USUAL_STATE);
const pageHidden = signal(document.hidden);

/** The real state of the computer and the window; nothing in it is simulated. */
export const machine: ReadonlySignal<MachineState> = state;

/** When the plug last went in or came out, on the shared timeline. */
export const plugMovedMs = signal<number | undefined>(undefined);

export const hidden: ReadonlySignal<boolean> = computed(() => {
  const { minimised, locked, suspended } = state.value;
  return pageHidden.value || minimised || locked || suspended;
});

export async function watchMachine(): Promise<void> {
  document.addEventListener('visibilitychange', () => {
    pageHidden.value = document.hidden;
  });
  pageHidden.value = document.hidden;
  await (isDesktop ? watchDesktop() : watchBrowser());
}

async function watchDesktop(): Promise<void> {
  const adopt = (report: StateReport): void => {
    // Through a system's sleep, one of the two clocks may have stopped while the other ran on.
    if (state.value.suspended && !report.state.suspended) void mainClock?.calibrate();
    if (state.value.onBattery !== report.state.onBattery) plugMovedMs.value = report.timeMs;
    state.value = report.state;
  };
  subscribe(stateChanged, adopt);
  state.value = await call(readState, undefined);
  await mainClock?.calibrate();
}

async function watchBrowser(): Promise<void> {
  const update = (change: Partial<MachineState>): void => {
    state.value = { ...state.value, ...change };
  };
  window.addEventListener('focus', () => update({ focused: true }));
  window.addEventListener('blur', () => update({ focused: false }));

  const browser: Navigator & { getBattery?(): Promise<BatteryManager> } = navigator;
  // An embedding page may forbid it.
  const battery = await browser.getBattery?.().catch(() => undefined);
  if (!battery) return;
  // A computer with no battery is reported as one that is full and charging.
  const read = (): void =>
    update({ onBattery: !battery.charging, charge: battery.charging ? undefined : battery.level });
  battery.addEventListener('chargingchange', read);
  battery.addEventListener('levelchange', read);
  read();
}

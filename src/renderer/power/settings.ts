import { type Signal, signal } from '@preact/signals';
import { type PowerSettings, powerSection } from '../../bridge/power.ts';
import { POWER_MODES, type PowerPolicy } from '../../loop/index.ts';
import { stored } from '../platform/settings.ts';

export const powerSettings: Signal<PowerSettings> = stored(powerSection);

/** The charge of a pretended battery, if any. Never saved, so no launch starts with a pretence. */
export const simulatedCharge: Signal<number | undefined> = signal();

/** While a measurement runs, it sets the caps itself and the display must not go to sleep. */
export const measuring: Signal<boolean> = signal(false);

export function changePower(change: Partial<PowerSettings>): void {
  powerSettings.value = { ...powerSettings.peek(), ...change };
}

/** The choice of what to do while hidden holds in every mode. */
export function policyOf(settings: PowerSettings): PowerPolicy {
  const { mode, whenHidden, lowCharge } = settings;
  if (mode !== 'custom') return { ...POWER_MODES[mode], whenHidden };
  return {
    mainsFps: settings.mainsFps ?? Infinity,
    batteryFps: settings.batteryFps ?? Infinity,
    lowBatteryFps: settings.lowBatteryFps ?? Infinity,
    hotFps: settings.hotFps ?? Infinity,
    unfocusedFps: settings.unfocusedFps ?? Infinity,
    lowCharge,
    whenHidden,
  };
}

/** Changing a named mode makes a custom one that starts from it. */
export function changePolicy(change: Partial<PowerPolicy>): void {
  const values = Object.entries({ ...policyOf(powerSettings.peek()), ...change });
  const asStored = values.map(([name, value]) => [name, value === Infinity ? null : value]);
  changePower({ ...Object.fromEntries(asStored), mode: 'custom' });
}

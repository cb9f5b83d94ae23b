import { type Signal, signal } from '@preact/signals';
import { type PowerSettings, powerSection } from '../../bridge/power.ts';
import { POWER_MODES, type PowerPolicy } from '../../loop/index.ts';
import { stored } from '../platform/settings.ts';
import { edit, editWithNotice, undoable } from '../undo/history.ts';
import { revised } from '../undo/revisions.ts';

const CUSTOM_FIELDS = [
  'mainsFps',
  'batteryFps',
  'lowBatteryFps',
  'hotFps',
  'unfocusedFps',
  'lowCharge',
] as const;

export const powerSettings: Signal<PowerSettings> = undoable(stored(powerSection));

/** The charge of the simulated battery, if any. Never saved, so every launch starts on the real one. */
export const simulatedCharge: Signal<number | undefined> = undoable(signal());

/** While a measurement runs, it sets the caps itself and the display must not go to sleep. */
export const measuring: Signal<boolean> = signal(false);

export function changePower(change: Partial<PowerSettings>): void {
  edit('Changed the power settings.', () => {
    powerSettings.value = revised(powerSettings.peek(), change);
  });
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

/**
 * Named modes cannot be changed, so an edit goes to the custom one. That starts from the named mode
 * the first time, and from then on keeps the user's other caps.
 */
export function changePolicy(change: Partial<PowerPolicy>): void {
  const settings = powerSettings.peek();
  if (settings.mode === 'custom') {
    changePower(asStored(change));
    return;
  }
  const hasOwn = CUSTOM_FIELDS.some((name) => settings[name] !== powerSection.defaults[name]);
  const caps = asStored(hasOwn ? change : { ...policyOf(settings), ...change });
  const text = hasOwn
    ? 'Switched to Custom with that change. Its other caps are as you left them.'
    : 'Switched to Custom with that change.';
  editWithNotice(text, () => changePower({ ...caps, mode: 'custom' }));
}

function asStored(policy: Partial<PowerPolicy>): Partial<PowerSettings> {
  return Object.fromEntries(
    Object.entries(policy).map(([name, value]) => [name, value === Infinity ? null : value]),
  );
}

import { signal } from '@preact/signals';
import { stored } from '../platform/settings.ts';
import { type BurdenSettings, NO_BURDEN } from './burden.ts';
import { type LiveSettings, liveSection } from './settings.ts';

export const live = stored(liveSection);

/** Not stored: the app should never open slowed down by something that its user has forgotten. */
export const burden = signal<BurdenSettings>(NO_BURDEN);

export const paused = signal(false);

export function changeLive(change: Partial<LiveSettings>): void {
  live.value = { ...live.peek(), ...change };
}

export function changeBurden(change: Partial<BurdenSettings>): void {
  burden.value = { ...burden.peek(), ...change };
}

/** The props that tie a field to one of the settings. */
export function bind<Name extends keyof LiveSettings>(
  name: Name,
): { value: LiveSettings[Name]; onChange(value: LiveSettings[Name]): void } {
  return { value: live.value[name], onChange: (value) => changeLive({ [name]: value }) };
}

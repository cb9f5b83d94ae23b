import { refuse } from '../refuse.ts';
import { HIDDEN_POLICIES, type HiddenPolicy } from '../settings.ts';

/** A cap for each situation. `Infinity` is no cap; where several apply, the lowest wins. */
export interface PowerPolicy {
  /** The cap that always applies, so the only one for a cool, focused window on mains power. */
  mainsFps: number;
  batteryFps: number;
  lowBatteryFps: number;
  /** While the system reports thermal pressure. */
  hotFps: number;
  unfocusedFps: number;
  /** The battery is low at this charge or less, from 0 to 1. */
  lowCharge: number;
  whenHidden: HiddenPolicy;
}

export type PowerMode = 'performance' | 'balanced' | 'battery-saver';

/** Where Windows and most phones turn their own battery savers on. */
const LOW_CHARGE = 0.2;

/** Every cap divides 60 and 120, so frames stay evenly spaced on the most common displays. */
export const POWER_MODES: Readonly<Record<PowerMode, Readonly<PowerPolicy>>> = {
  // Holds back only when the machine is about to give out.
  performance: {
    mainsFps: Infinity,
    batteryFps: Infinity,
    lowBatteryFps: 60,
    hotFps: 60,
    unfocusedFps: Infinity,
    lowCharge: LOW_CHARGE,
    whenHidden: 'pause',
  },
  // 30 FPS halves the drawing of a 60 Hz laptop, and still plays well.
  balanced: {
    mainsFps: Infinity,
    batteryFps: 30,
    lowBatteryFps: 20,
    hotFps: 30,
    unfocusedFps: 30,
    lowCharge: LOW_CHARGE,
    whenHidden: 'pause',
  },
  // Gives up smoothness for hours.
  'battery-saver': {
    mainsFps: 60,
    batteryFps: 20,
    lowBatteryFps: 15,
    hotFps: 20,
    unfocusedFps: 10,
    lowCharge: LOW_CHARGE,
    whenHidden: 'pause',
  },
};

/** Full speed at a desk, and a saving that needs no set-up away from one. */
export const DEFAULT_POWER_MODE: PowerMode = 'balanced';

/** A mode's policy, or custom values on top of the default mode's. Throws on a bad one. */
export function toPolicy(choice: PowerMode | Partial<PowerPolicy>): Readonly<PowerPolicy> {
  if (typeof choice === 'string') {
    if (Object.hasOwn(POWER_MODES, choice)) return POWER_MODES[choice];
    const modes = Object.keys(POWER_MODES).join(', ');
    refuse(`the power mode must be one of ${modes}, not "${choice}"`);
  }
  if (typeof choice !== 'object' || !choice) {
    refuse(`expected a mode or a policy, not ${choice}`);
  }
  const policy = { ...POWER_MODES[DEFAULT_POWER_MODE] };
  for (const [name, value] of Object.entries(choice)) {
    if (!Object.hasOwn(policy, name)) refuse(`unknown option "${name}"`);
    if (value === undefined) continue;
    const fault = faultIn(name, value);
    if (fault) refuse(`${name} must be ${fault}, not ${value}`);
    Object.assign(policy, { [name]: value });
  }
  return policy;
}

/** What the value should have been, unless it is. */
function faultIn(name: string, value: unknown): string | false {
  if (name === 'whenHidden') {
    return (
      !HIDDEN_POLICIES.includes(value as HiddenPolicy) && `one of ${HIDDEN_POLICIES.join(', ')}`
    );
  }
  const amount = typeof value === 'number' ? value : Number.NaN;
  if (name === 'lowCharge') return !(amount >= 0 && amount <= 1) && 'a number from 0 to 1';
  return !(amount > 0) && 'a number above 0';
}

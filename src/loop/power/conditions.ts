import type { PowerPolicy } from './modes.ts';

/** What is known about the machine. Anything left out is taken to be no cause for a cap. */
export interface PowerConditions {
  onBattery?: boolean | undefined;
  /** From 0 to 1. */
  charge?: number | undefined;
  /** The system reports thermal pressure. */
  hot?: boolean | undefined;
  focused?: boolean | undefined;
}

export type PowerCause = 'mains' | 'battery' | 'low-battery' | 'hot' | 'unfocused';

export interface PowerRule {
  cause: PowerCause;
  reason: string;
  cap: keyof PowerPolicy & `${string}Fps`;
  /** How long the cap stays after its cause has gone. */
  holdMs: number;
  applies(conditions: PowerConditions, policy: PowerPolicy, appliedBefore: boolean): boolean;
}

/** Rides out a loose plug, and still feels like an answer to plugging in. */
const PLUG_HOLD_MS = 1500;
/** The cap itself cools the machine, so lifting it at once would heat it straight up again. */
const COOLING_HOLD_MS = 30_000;
/** A gauge reads a little higher once the load falls, so low ends this far above where it began. */
const CHARGE_MARGIN = 0.05;

/** Between equal caps, the earlier rule gives the reason. */
export const RULES: readonly PowerRule[] = [
  {
    cause: 'low-battery',
    reason: 'Battery low',
    cap: 'lowBatteryFps',
    holdMs: PLUG_HOLD_MS,
    applies: ({ onBattery = false, charge = Infinity }, { lowCharge }, appliedBefore) =>
      onBattery && charge <= lowCharge + (appliedBefore ? CHARGE_MARGIN : 0),
  },
  {
    cause: 'battery',
    reason: 'On battery',
    cap: 'batteryFps',
    holdMs: PLUG_HOLD_MS,
    applies: ({ onBattery = false }) => onBattery,
  },
  {
    cause: 'hot',
    reason: 'Running hot',
    cap: 'hotFps',
    holdMs: COOLING_HOLD_MS,
    applies: ({ hot = false }) => hot,
  },
  {
    cause: 'unfocused',
    reason: 'Window not focused',
    cap: 'unfocusedFps',
    // A player who comes back wants every frame at once.
    holdMs: 0,
    applies: ({ focused = true }) => !focused,
  },
];

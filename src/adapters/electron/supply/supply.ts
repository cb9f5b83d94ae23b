import { sum } from '../../../common/statistics.ts';

/** What a system says of one battery. Any figure may be missing. */
export interface Battery {
  /** From 0 to 1. */
  charge?: number | undefined;
  capacityWh?: number | undefined;
  /** What is being taken out of it: 0 unless it is discharging. */
  watts?: number | undefined;
}

/** All of a computer's batteries, taken as one. */
export interface SupplyReading extends Battery {
  hasBattery: boolean;
  onBattery: boolean;
}

/** One operating system's way to read its batteries. */
export interface Supply {
  read(): Promise<SupplyReading>;
  /** Knows the plug without a reading, on systems where an event tells of each change. */
  isOnBattery?(): boolean;
  close?(): void;
}

export const NO_BATTERY: SupplyReading = { hasBattery: false, onBattery: false };

export function combine(batteries: Battery[], onBattery: boolean): SupplyReading {
  if (batteries.length === 0) return NO_BATTERY;
  const total = (name: keyof Battery): number | undefined =>
    positive(sum(batteries.map((battery) => battery[name] ?? Number.NaN)));
  return {
    hasBattery: true,
    onBattery,
    charge: combinedCharge(batteries),
    capacityWh: total('capacityWh'),
    // Some firmware reports 0 where it has no gauge.
    watts: onBattery ? total('watts') : undefined,
  };
}

/** A large battery counts for more than a small one, where their sizes are known. */
function combinedCharge(batteries: Battery[]): number | undefined {
  const known = batteries.filter(({ charge = Number.NaN }) => charge >= 0);
  const sized = known.every(({ capacityWh }) => positive(capacityWh));
  const weight = ({ capacityWh = 1 }: Battery): number => (sized ? capacityWh : 1);
  const stored = sum(known.map((battery) => (battery.charge ?? 0) * weight(battery)));
  const charge = stored / sum(known.map(weight));
  // A worn battery can report more than its own full charge.
  return Number.isFinite(charge) ? Math.min(1, charge) : undefined;
}

/** Figures that could not be read go through the arithmetic as NaN, and end here. */
export function positive(value: number | undefined): number | undefined {
  return value !== undefined && value > 0 && value < Infinity ? value : undefined;
}

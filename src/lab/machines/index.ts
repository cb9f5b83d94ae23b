import type { MachinePreset } from '../machine.ts';
import { battery } from './battery.ts';
import { handheld } from './handheld.ts';
import { highEnd } from './high-end.ts';
import { lowEnd } from './low-end.ts';
import { office } from './office.ts';
import { tooSlow } from './too-slow.ts';
import { tv } from './tv.ts';
import { virusScan } from './virus-scan.ts';

export const MACHINES: readonly MachinePreset[] = [
  lowEnd,
  highEnd,
  office,
  battery,
  handheld,
  tv,
  virusScan,
  tooSlow,
];

export function findMachine(id: string): MachinePreset | undefined {
  return MACHINES.find((machine) => machine.id === id);
}

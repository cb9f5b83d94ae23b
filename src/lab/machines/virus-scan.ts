import type { MachinePreset } from '../machine.ts';
import { office } from './office.ts';

export const virusScan: MachinePreset = {
  ...office,
  id: 'virus-scan',
  name: 'Virus scan running',
  summary: 'The office PC, frozen for about a fifth of a second every two seconds.',
  variation: 0.25,
  timerOvershootMs: 2,
  // Some of these fit within the loop's 250 ms clamp and some do not.
  hitchEveryS: 2,
  hitchMs: 200,
};

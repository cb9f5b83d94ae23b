import type { MachinePreset } from '../machine.ts';
import { office } from './office.ts';

export const highEnd: MachinePreset = {
  ...office,
  id: 'high-end',
  name: 'High-end PC',
  summary: 'A 240 Hz screen, and power enough to fill it.',
  // An estimate: 1.5 times the top of Lighthouse's range, which dates from 2020.
  processorScore: 3000,
  cores: 16,
  // Together under half of a 4.2 ms refresh, so that no frame is missed.
  updateMs: 0.3,
  renderMs: 1.2,
  variation: 0.05,
  refreshHz: 240,
  timestampNoiseMs: 0.05,
  timerOvershootMs: 0.1,
  gcPauseMs: 1,
  hitchMs: 0,
};

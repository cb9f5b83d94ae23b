import { Option } from 'commander';
import { type StreamChoice, UNITS, type Unit } from '../../captures/index.ts';

/** How a capture is read. */
export interface CaptureOptions extends StreamChoice {
  unit?: Unit | undefined;
}

export function unitOption(): Option {
  return new Option('--unit <unit>', 'the unit of a plain column of frame times').choices(UNITS);
}

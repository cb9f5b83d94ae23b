import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { combine, NO_BATTERY, positive, type Supply, type SupplyReading } from './supply.ts';

/** `ioreg` answers in a few milliseconds. */
const TIMEOUT_MS = 5000;
/** A real `MaxCapacity` is thousands of mAh; Apple silicon puts 100 there, as a percentage. */
const PERCENT = 100;

export function macosSupply(): Supply {
  return {
    read: async () => {
      // One level deep: the packs below it use the same names.
      const args = ['-rw0', '-d1', '-c', 'AppleSmartBattery'];
      const { stdout } = await promisify(execFile)('/usr/sbin/ioreg', args, {
        timeout: TIMEOUT_MS,
      });
      return parseIoreg(stdout);
    },
  };
}

export function parseIoreg(output: string): SupplyReading {
  // Nested dictionaries repeat some names, but never at the start of a line.
  const lines = output.matchAll(/^[ |]*"(\w+)" = (.*\S)/gm);
  const fields = new Map([...lines].map(([, name, value]) => [name, value]));
  if (!fields.has('ExternalConnected') || fields.get('BatteryInstalled') === 'No') {
    return NO_BATTERY;
  }
  const number = (name: string): number => signed(fields.get(name));
  const volts = number('Voltage') / 1000;
  const full = number('MaxCapacity');
  const fullMah =
    positive(number('AppleRawMaxCapacity')) ??
    // From macOS 27 it stands only here.
    positive(signed(fields.get('BatteryData')?.match(/"FullChargeCapacity" ?= ?(\d+)/)?.[1])) ??
    (full > PERCENT ? full : Number.NaN);
  const battery = {
    charge: number('CurrentCapacity') / full,
    capacityWh: (fullMah / 1000) * volts,
    watts: (-number('Amperage') / 1000) * volts,
  };
  return combine([battery], fields.get('ExternalConnected') === 'No');
}

/** `ioreg` prints a negative number as its unsigned 64-bit pattern. */
function signed(text: string = ''): number {
  return /^-?\d{1,20}$/.test(text) ? Number(BigInt.asIntN(64, BigInt(text))) : Number.NaN;
}

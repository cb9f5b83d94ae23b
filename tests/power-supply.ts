import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each device's files, by name. */
export type Devices = Record<string, Record<string, string | number>>;

/** Writes or updates a folder like Linux's /sys/class/power_supply. No file is ever seen empty. */
export function writeSupplies(folder: string, devices: Devices): void {
  for (const [device, files] of Object.entries(devices)) {
    mkdirSync(join(folder, device), { recursive: true });
    for (const [name, value] of Object.entries(files)) {
      const path = join(folder, device, name);
      writeFileSync(`${path}.new`, `${value}\n`);
      renameSync(`${path}.new`, path);
    }
  }
}

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Battery, combine, positive, type Supply, type SupplyReading } from './supply.ts';

export const SYSFS_FOLDER = '/sys/class/power_supply';

/** The kernel's units are µW, µA, µV, µWh and µAh. */
const MICRO = 1e-6;

/** Reads the kernel's `power_supply` class, or a folder laid out like it. */
export function linuxSupply(folder: string): Supply {
  return { read: () => readSupplies(folder) };
}

interface Plug {
  isMains: boolean;
  /** 0 if nothing is in it, and NaN if it does not say. */
  online: number;
}

/** One device's folder, in which any file may be missing or refuse to be read. */
class Device {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async text(name: string): Promise<string> {
    return (await readFile(join(this.#folder, name), 'utf8').catch(() => '')).trim();
  }

  async number(name: string): Promise<number> {
    return Number((await this.text(name)) || Number.NaN);
  }

  /** Drivers disagree on the sign of a discharge. */
  async amount(name: string): Promise<number> {
    return Math.abs(await this.number(name)) * MICRO;
  }
}

async function readSupplies(folder: string): Promise<SupplyReading> {
  const batteries: Battery[] = [];
  const plugs: Plug[] = [];
  const statuses: string[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const device = new Device(join(folder, name));
    // Mice, pens and game controllers have batteries too.
    if ((await device.text('scope')) === 'Device') continue;
    const type = await device.text('type');
    if (type !== 'Battery') {
      plugs.push({ isMains: type === 'Mains', online: await device.number('online') });
    } else if ((await device.number('present')) !== 0) {
      const status = await device.text('status');
      statuses.push(status);
      batteries.push(await readBattery(device, status));
    }
  }
  return combine(batteries, isOnBattery(plugs, statuses));
}

function isOnBattery(plugs: Plug[], statuses: string[]): boolean {
  const live = plugs.filter(({ online }) => online > 0);
  // A battery's status lags behind the plug.
  if (live.some(({ isMains }) => isMains) || statuses.includes('Charging')) return false;
  // A USB-C port may also be online while it feeds a phone, or takes too little from a charger.
  if (statuses.includes('Discharging')) return true;
  // An empty USB port says nothing about the other ways in.
  return live.length === 0 && plugs.some(({ isMains, online }) => isMains && online === 0);
}

async function readBattery(device: Device, status: string): Promise<Battery> {
  const volts = await device.amount('voltage_now');
  const watts =
    positive(await device.amount('power_now')) ?? (await device.amount('current_now')) * volts;
  return {
    ...(await readCharge(device, volts)),
    watts: status === 'Discharging' ? watts : 0,
  };
}

/** A gauge counts either energy or charge; `capacity` is only a whole percentage. */
async function readCharge(device: Device, volts: number): Promise<Battery> {
  const fullWh = positive(await device.amount('energy_full'));
  const full = fullWh ?? (await device.amount('charge_full'));
  const left = await device.amount(fullWh ? 'energy_now' : 'charge_now');
  return {
    charge: positive(left / full) ?? (await device.number('capacity')) / 100,
    capacityWh: fullWh ?? full * (positive(await device.amount('voltage_min_design')) ?? volts),
  };
}

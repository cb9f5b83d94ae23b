import { messageOf } from '../../common/input-error.ts';
import type { Draw, MachineState } from './machine-state.ts';
import { NO_BATTERY, type Supply, type SupplyReading } from './supply/supply.ts';

/** Where no event tells of the plug, it is polled fast enough to feel prompt. */
const PLUG_POLL_MS = 1000;
/** A desktop has nothing to unplug, but a laptop's battery can be put back in. */
const NO_BATTERY_POLL_MS = 30_000;
/** Charge moves by about a percent a minute. */
const CHARGE_POLL_MS = 60_000;

type Source = Pick<MachineState, 'onBattery' | 'charge'>;

/** Follows the power source with as few readings as the system allows. */
export class SourceMonitor {
  readonly #supply: Supply;
  readonly #report: (source: Source) => void;
  #last = NO_BATTERY;
  #problem: string | undefined;
  #reading: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(supply: Supply, report: (source: Source) => void) {
    this.#supply = supply;
    this.#report = report;
  }

  /** Reports the source now, and from then on. Call it again whenever the plug may have moved. */
  async refresh(): Promise<void> {
    const onBattery = this.#supply.isOnBattery?.();
    if (onBattery !== undefined) this.#tell();
    // On mains, a reading would start a process and tell the policy nothing.
    if (onBattery === false) return;
    this.#reading ??= this.#read();
    await this.#reading;
  }

  /** What the whole computer takes from its batteries now. */
  async draw(): Promise<Draw> {
    await this.refresh();
    const { watts, capacityWh, hasBattery } = this.#last;
    if (this.#problem) return { unavailable: `The battery could not be read: ${this.#problem}.` };
    if (!hasBattery && !this.#supply.isOnBattery) {
      return { unavailable: 'This computer has no battery to measure.' };
    }
    if (!this.#onBattery) return { unavailable: 'Watts can be read only on battery power.' };
    return watts ? { watts, capacityWh } : { unavailable: 'The battery does not report its draw.' };
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#supply.close?.();
  }

  get #onBattery(): boolean {
    return this.#supply.isOnBattery?.() ?? this.#last.onBattery;
  }

  async #read(): Promise<void> {
    try {
      this.#last = await this.#supply.read();
      this.#problem = undefined;
    } catch (error) {
      this.#problem = messageOf(error);
    }
    this.#reading = undefined;
    if (this.#closed) return;
    this.#tell();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), this.#pollMs(this.#last));
  }

  #pollMs({ hasBattery }: SupplyReading): number {
    if (this.#supply.isOnBattery) return CHARGE_POLL_MS;
    return hasBattery ? PLUG_POLL_MS : NO_BATTERY_POLL_MS;
  }

  /** Whole percentages, so that the page is not woken for every milliwatt-hour. */
  #tell(): void {
    const onBattery = this.#onBattery;
    const charge = onBattery || !this.#supply.isOnBattery ? this.#last.charge : undefined;
    this.#report({ onBattery, charge: charge && Math.round(charge * 100) / 100 });
  }
}

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SourceMonitor } from './source-monitor.ts';
import { NO_BATTERY, type SupplyReading } from './supply/supply.ts';

const draining: SupplyReading = { hasBattery: true, onBattery: true, charge: 0.503, watts: 7 };

async function monitorOn(reading: SupplyReading, isOnBattery?: () => boolean) {
  const read = vi.fn(async () => reading);
  const report = vi.fn();
  const monitor = new SourceMonitor({ read, ...(isOnBattery && { isOnBattery }) }, report);
  await monitor.refresh();
  return { monitor, read, report };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('the monitor', () => {
  it('notices the plug within a second where no event tells of it, until it is closed', async () => {
    const { monitor, read, report } = await monitorOn({ ...draining, onBattery: false });
    read.mockResolvedValue(draining);
    await vi.advanceTimersByTimeAsync(1000);
    expect(report).toHaveBeenLastCalledWith({ onBattery: true, charge: 0.5 });
    monitor.close();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('seldom looks at a desktop, and says why it has no watts', async () => {
    const { monitor, read } = await monitorOn(NO_BATTERY);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(read).toHaveBeenCalledTimes(3);
    expect(await monitor.draw()).toEqual({
      unavailable: 'This computer has no battery to measure.',
    });
  });

  it('reads nothing on mains where an event tells of the plug', async () => {
    let onBattery = false;
    const { monitor, read } = await monitorOn(draining, () => onBattery);
    expect(await monitor.draw()).toHaveProperty('unavailable');
    expect(read).not.toHaveBeenCalled();
    onBattery = true;
    expect(await monitor.draw()).toMatchObject({ watts: 7 });
  });

  it('still reports the plug when a reading fails, and never gives stale watts', async () => {
    const { monitor, read, report } = await monitorOn(draining, () => true);
    read.mockRejectedValue(new Error('ioreg timed out'));
    expect(await monitor.draw()).toEqual({
      unavailable: 'The battery could not be read: ioreg timed out.',
    });
    expect(report).toHaveBeenLastCalledWith(expect.objectContaining({ onBattery: true }));
  });
});

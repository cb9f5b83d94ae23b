import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Gauge } from './gauge.ts';
import { NO_BATTERY, type Reading } from './supply/supply.ts';

const draining: Reading = { hasBattery: true, onBattery: true, charge: 0.503, watts: 7 };

async function gaugeOn(reading: Reading, isOnBattery?: () => boolean) {
  const read = vi.fn(async () => reading);
  const report = vi.fn();
  const gauge = new Gauge({ read, ...(isOnBattery && { isOnBattery }) }, report);
  await gauge.refresh();
  return { gauge, read, report };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('the gauge', () => {
  it('notices the plug within a second where no event tells of it, until it is closed', async () => {
    const { gauge, read, report } = await gaugeOn({ ...draining, onBattery: false });
    read.mockResolvedValue(draining);
    await vi.advanceTimersByTimeAsync(1000);
    expect(report).toHaveBeenLastCalledWith({ onBattery: true, charge: 0.5 });
    gauge.close();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('seldom looks at a desktop, and says why it has no watts', async () => {
    const { gauge, read } = await gaugeOn(NO_BATTERY);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(read).toHaveBeenCalledTimes(3);
    expect(await gauge.draw()).toEqual({ unavailable: 'This computer has no battery to measure.' });
  });

  it('reads nothing on mains where an event tells of the plug', async () => {
    let onBattery = false;
    const { gauge, read } = await gaugeOn(draining, () => onBattery);
    expect(await gauge.draw()).toHaveProperty('unavailable');
    expect(read).not.toHaveBeenCalled();
    onBattery = true;
    expect(await gauge.draw()).toMatchObject({ watts: 7 });
  });

  it('still reports the plug when a reading fails, and never gives stale watts', async () => {
    const { gauge, read, report } = await gaugeOn(draining, () => true);
    read.mockRejectedValue(new Error('ioreg timed out'));
    expect(await gauge.draw()).toEqual({
      unavailable: 'The battery could not be read: ioreg timed out.',
    });
    expect(report).toHaveBeenLastCalledWith(expect.objectContaining({ onBattery: true }));
  });
});

import { expect, it } from 'vitest';
import { PowerGovernor, TestClock } from '../index.ts';

function governed() {
  const clock = new TestClock();
  const caps: number[] = [];
  return { clock, caps, power: new PowerGovernor(({ maxFps }) => caps.push(maxFps), clock) };
}

it('tells of the first decision, and after that only of changes', () => {
  const { caps, power } = governed();
  power.decide({});
  power.decide({ charge: 0.9 });
  power.decide({ onBattery: true, charge: 0.9 });
  power.decide({ onBattery: true, charge: 0.8 });
  power.decide({ onBattery: true, charge: 0.8 }, 'battery-saver');
  expect(caps).toEqual([Infinity, 30, 20]);
});

it('lifts a held cap by itself, and then leaves no timer', () => {
  const { clock, caps, power } = governed();
  power.decide({ onBattery: true });
  power.decide({ onBattery: false });
  clock.advance(1490);
  expect(caps).toEqual([30]);
  clock.advance(20);
  expect([caps, clock.pending]).toEqual([[30, Infinity], 0]);
});

it('keeps the cap through a loose plug', () => {
  const { clock, caps, power } = governed();
  for (const onBattery of [true, false, true]) power.decide({ onBattery });
  clock.advance(5000);
  expect(caps).toEqual([30]);
});

it('holds nothing over a stop', () => {
  const { clock, caps, power } = governed();
  power.decide({ hot: true });
  power.decide({});
  power.stop();
  expect(clock.pending).toBe(0);
  power.decide({});
  expect(caps).toEqual([30, Infinity]);
});

it('carries on as it was after a bad policy', () => {
  const { clock, caps, power } = governed();
  power.decide({ onBattery: true });
  power.decide({});
  expect(() => power.decide({}, { batteryFps: 0 })).toThrow('batteryFps must be');
  expect(() => power.decide({}, 30 as never)).toThrow('a mode or a policy, not 30');
  clock.advance(2000);
  expect(caps).toEqual([30, Infinity]);
});

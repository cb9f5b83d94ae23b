import { beforeEach, expect, test, vi } from 'vitest';
import { powerSection } from '../../bridge/power.ts';
import { POWER_MODES } from '../../loop/index.ts';
import { notices } from '../ui/notices.ts';
import { undo } from '../undo/history.ts';
import { changePolicy, changePower, policyOf, powerSettings } from './settings.ts';

vi.mock('../platform/browser-settings.ts');

beforeEach(() => {
  powerSettings.value = powerSection.defaults;
  notices.value = [];
});

test('the first edit under a named mode makes a custom one that starts from it', () => {
  changePower({ mode: 'battery-saver' });
  changePolicy({ hotFps: Infinity });
  expect(powerSettings.value).toMatchObject({ mode: 'custom', hotFps: null });
  expect(policyOf(powerSettings.value)).toEqual({
    ...POWER_MODES['battery-saver'],
    hotFps: Infinity,
  });
});

test("a later one changes only that cap of the user's own, says so, and can be undone", () => {
  const own = { mainsFps: 90, batteryFps: 45, unfocusedFps: 5, lowCharge: 0.35 };
  changePower({ ...own, mode: 'performance' });
  changePolicy({ batteryFps: 24 });
  expect(powerSettings.value).toMatchObject({ ...own, batteryFps: 24, mode: 'custom' });
  expect(notices.value[0]?.text).toMatch(/Custom/);

  changePower({ keepAwake: true });
  notices.value[0].action.run();
  expect(powerSettings.value).toMatchObject({ ...own, mode: 'performance', keepAwake: true });
});

test('an edit under Custom needs no notice, and can be undone', () => {
  changePower({ mode: 'custom', batteryFps: 18 });
  changePolicy({ batteryFps: 24 });
  expect([powerSettings.value.batteryFps, notices.value]).toEqual([24, []]);
  undo();
  expect(powerSettings.value.batteryFps).toBe(18);
});

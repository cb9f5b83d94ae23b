import { expect, test, vi } from 'vitest';
import { measuring, simulatedCharge } from './settings.ts';

vi.mock('../platform/browser-settings.ts');
vi.stubGlobal('document', { hidden: false, addEventListener() {} });
vi.stubGlobal('window', { addEventListener() {} });
vi.stubGlobal('navigator', {});

test('a simulated battery has no say in a measurement, and is back after it', async () => {
  const { powerDecision, startPower } = await import('./policy.ts');
  startPower();
  const onMains = powerDecision.value.settings;
  simulatedCharge.value = 0.6;
  const simulated = powerDecision.value.settings;
  expect(simulated).toMatchObject({ maxSpinMs: 0 });
  measuring.value = true;
  expect(powerDecision.value.settings).toEqual(onMains);
  measuring.value = false;
  expect(powerDecision.value.settings).toEqual(simulated);
});

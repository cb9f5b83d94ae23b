import { expect, it } from 'vitest';
import { createLoop, decidePower, type SettingsChange, underPolicy } from '../index.ts';

/** The loop's settings on battery, and then on mains again. */
function unplugAndPlug(own: SettingsChange) {
  const loop = createLoop({ ...own, update() {} });
  return [true, false].map((onBattery) => {
    loop.configure(underPolicy(own, decidePower({ onBattery })));
    return { ...loop.settings };
  });
}

it.each([
  [24, 24, 24],
  [45, 30, 45],
  [undefined, 30, Infinity],
])("makes a game's own cap of %s into %s on battery and %s on mains", (maxFps, ...caps) => {
  expect(unplugAndPlug({ maxFps }).map((settings) => settings.maxFps)).toEqual(caps);
});

it("keeps a game's own shorter spin, and its choice to tick while hidden", () => {
  expect(unplugAndPlug({ maxSpinMs: 0.5, whenHidden: 'tick' })).toMatchObject([
    { maxSpinMs: 0, whenHidden: 'tick' },
    { maxSpinMs: 0.5, whenHidden: 'tick' },
  ]);
});

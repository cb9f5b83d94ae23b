import { describe, expect, it } from 'vitest';
import { createLoop, decidePower, type PowerConditions, TestClock } from '../index.ts';

/** The cap after each step of `[time, conditions]`. */
function capsOver(steps: [number, PowerConditions][]) {
  let decision = decidePower({});
  return steps.map(([nowMs, conditions]) => {
    decision = decidePower(conditions, 'balanced', decision, nowMs);
    return decision.maxFps;
  });
}

describe('the power policy', () => {
  it.each([
    [{}, Infinity, 'On mains power'],
    [{ onBattery: false, charge: 0.05 }, Infinity, 'On mains power'],
    [{ onBattery: true }, 30, 'On battery'],
    [{ onBattery: true, charge: 0.2 }, 20, 'Battery low'],
    [{ hot: true }, 30, 'Running hot'],
    [{ focused: false }, 30, 'Window not focused'],
    [{ focused: false, onBattery: true, charge: 0.1 }, 20, 'Battery low'],
  ])('answers %o with a cap of %d: %s', (conditions, maxFps, reason) => {
    expect(decidePower(conditions)).toMatchObject({ maxFps, reason });
  });

  it('gives the power source as the reason where nothing lowers the cap', () => {
    expect(decidePower({ focused: false }, 'performance').cause).toBe('mains');
    expect(decidePower({ onBattery: true }, 'performance').cause).toBe('battery');
  });

  it('lays custom values over the default mode', () => {
    const custom = { batteryFps: 45, whenHidden: 'tick' } as const;
    expect(decidePower({ onBattery: true }, custom).settings).toMatchObject({
      maxFps: 45,
      whenHidden: 'tick',
    });
    expect(decidePower({ hot: true }, custom).maxFps).toBe(30);
  });

  it('never gives a battery more frames than mains power', () => {
    expect(decidePower({ onBattery: true }, { mainsFps: 24 }).maxFps).toBe(24);
  });

  it('holds the cap through a loose plug, and lifts it once the plug stays in', () => {
    const wobble = [0, 1, 2, 3, 4, 5].map((n): [number, PowerConditions] => [
      n * 1000,
      { onBattery: n % 2 === 0 },
    ]);
    expect(capsOver([...wobble, [6499, {}], [6500, {}]])).toEqual([...Array(7).fill(30), Infinity]);
  });

  it('stays low while the gauge wavers around the threshold', () => {
    const charges = [0.21, 0.2, 0.22, 0.19, 0.24, 0.3, 0.3];
    const caps = capsOver(charges.map((charge, n) => [n * 60_000, { onBattery: true, charge }]));
    expect(caps).toEqual([30, 20, 20, 20, 20, 20, 30]);
  });

  it('lets a hot machine cool, and says when to ask again', () => {
    const hot = decidePower({ hot: true });
    const cooling = decidePower({}, 'balanced', hot, 1000);
    expect(hot.reviewAtMs).toBe(Infinity);
    expect(cooling).toMatchObject({ cause: 'hot', reviewAtMs: 31_000 });
    expect(decidePower({}, 'balanced', cooling, cooling.reviewAtMs).cause).toBe('mains');
  });

  it('answers a return of focus and a change of mode at once', () => {
    const unfocused = decidePower({ focused: false });
    expect(decidePower({}, 'balanced', unfocused, 0).maxFps).toBe(Infinity);
    expect(decidePower({ focused: false }, 'performance', unfocused, 0).maxFps).toBe(Infinity);
  });

  it('holds nothing when it is not told the time', () => {
    expect(decidePower({}, 'balanced', decidePower({ onBattery: true })).maxFps).toBe(Infinity);
  });

  it.each([
    ['turbo', /power mode must be one of performance, balanced, battery-saver/],
    [{ batteryFps: 0 }, /batteryFps must be a number above 0/],
    [{ hotFps: '30' }, /hotFps/],
    [{ lowCharge: 20 }, /lowCharge must be a number from 0 to 1/],
    [{ whenHidden: 'stop' }, /whenHidden/],
    [{ battery: 30 }, /unknown option "battery"/],
  ])('refuses %o by name', (policy, message) => {
    expect(() => decidePower({}, policy as never)).toThrow(message);
  });

  it('slows the frames of a loop and stops its spinning, but leaves its game speed alone', () => {
    const host = new TestClock();
    const loop = createLoop({ host, update() {} });
    loop.start();
    loop.configure(decidePower({ onBattery: true }).settings);
    host.advance(10_000);
    expect(loop.rates.fps).toBeCloseTo(30, 0);
    expect(loop.rates.gameSpeed).toBeCloseTo(1, 2);
    expect(loop.settings.maxSpinMs).toBe(0);

    loop.configure(decidePower({}).settings);
    expect(loop.settings.maxSpinMs).toBeGreaterThan(0);
  });
});

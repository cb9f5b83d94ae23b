import { describe, expect, it } from 'vitest';
import { TestClock } from '../../loop/index.ts';
import { MainClock, type TimerPort } from './main-clock.ts';

/** A main process whose clock is `offsetMs` ahead, and whose messages mostly get held up. */
function link() {
  const page = new TestClock();
  const main = { offsetMs: 12_345.678 };
  const port: TimerPort = {
    onmessage: null,
    postMessage: ({ id, deadlineMs }) => {
      const outMs = id % 10 === 0 ? 0.15 : 3;
      const waitMs = Math.max(outMs, deadlineMs - main.offsetMs - page.now());
      const data = { id, timeMs: page.now() + waitMs + main.offsetMs };
      page.setTimer(() => port.onmessage?.({ data } as MessageEvent), waitMs + 0.05);
    },
  };
  const clock = new MainClock(port, () => page.now());
  const calibrate = async () => {
    const result = clock.calibrate();
    while (!clock.calibration) await Promise.resolve(page.advance(5));
    return result;
  };
  return { page, main, clock, calibrate };
}

describe("the main process's clock", () => {
  it('is found to within the stated uncertainty, from the quickest trip', async () => {
    const { main, calibrate } = link();
    const { offsetMs, uncertaintyMs } = await calibrate();
    expect(uncertaintyMs).toBeCloseTo(0.1);
    expect(Math.abs(offsetMs - main.offsetMs)).toBeLessThan(uncertaintyMs);
  });

  it('wakes the page at its deadline, however long the request took, even after a jump', async () => {
    const { page, main, clock, calibrate } = link();
    await calibrate();
    main.offsetMs += 3_600_000;
    await calibrate();
    const fromMs = page.now();
    let sleptMs = 0;
    clock.sleep(() => {
      sleptMs = page.now() - fromMs;
    }, 16);
    page.advance(20);
    expect(Math.abs(sleptMs - 16)).toBeLessThan(0.2);
  });

  it('does not wake a sleep that was cancelled', async () => {
    const { page, clock, calibrate } = link();
    await calibrate();
    const woken: string[] = [];
    clock.sleep(() => woken.push('cancelled'), 5)?.();
    clock.sleep(() => woken.push('kept'), 5);
    page.advance(20);
    expect(woken).toEqual(['kept']);
  });

  it('takes no sleep until it is calibrated', () => {
    expect(link().clock.sleep(() => {}, 5)).toBeUndefined();
  });
});

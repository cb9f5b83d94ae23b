import { afterEach, describe, expect, it, vi } from 'vitest';
import { createLoop, systemHost, TestClock } from './index.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function stubPage(clock, document = new EventTarget()) {
  vi.stubGlobal('requestAnimationFrame', clock.display.request);
  vi.stubGlobal('cancelAnimationFrame', clock.display.cancel);
  vi.stubGlobal('performance', { now: () => clock.now() });
  vi.stubGlobal('document', document);
}

describe('with no host given', () => {
  it('a loop keeps the globals that it was created with', () => {
    const clock = new TestClock({ refreshHz: 144 });
    stubPage(clock);
    const loop = createLoop({ update() {} });
    vi.unstubAllGlobals();
    loop.start();
    clock.advance(1000);
    loop.stop();
    expect([loop.frame.count, loop.totals.ticks, clock.pending]).toEqual([144, 60, 0]);
  });

  it('a loop follows the visibility of its page', () => {
    const clock = new TestClock();
    const document = Object.assign(new EventTarget(), { hidden: true });
    stubPage(clock, document);
    createLoop({ update() {} }).start();
    expect(clock.pending).toBe(0);
    document.hidden = false;
    document.dispatchEvent(new Event('visibilitychange'));
    expect(clock.pending).toBe(1);
  });

  it('a loop runs on timers under Node', () => {
    vi.useFakeTimers();
    const loop = createLoop({ update() {}, maxFps: 30 });
    loop.start();
    vi.advanceTimersByTime(10_001);
    loop.stop();
    expect([loop.frame.count, loop.totals.ticks, vi.getTimerCount()]).toEqual([300, 600, 0]);
  });
});

describe('sleeping', () => {
  it('uses Atomics.waitAsync, fraction and all, where there is shared memory', async () => {
    vi.stubGlobal('crossOriginIsolated', true);
    const waitAsync = vi.spyOn(Atomics, 'waitAsync').mockReturnValue({ value: 'timed-out' });
    const [wanted, cancelled] = [vi.fn(), vi.fn()];
    const host = systemHost();
    host.sleep(wanted, 11.667);
    host.sleep(cancelled, 5)();
    await vi.waitFor(() => expect(wanted).toHaveBeenCalled());
    expect(waitAsync.mock.calls[0][3]).toBe(11.667);
    expect(cancelled).not.toHaveBeenCalled();
  });

  it('yields through one message channel, however many hosts there are', () => {
    const made = [];
    vi.stubGlobal('crossOriginIsolated', false);
    vi.stubGlobal(
      'MessageChannel',
      class {
        port1 = {};
        port2 = { postMessage: () => this.port1.onmessage() };
        order = made.push(this);
      },
    );
    const wake = vi.fn();
    systemHost().sleep(wake, 0);
    systemHost().sleep(wake, -3);
    expect(wake).toHaveBeenCalledTimes(2);
    expect(made).toHaveLength(1);
  });

  it('falls back on the nearest whole timer where there is none', () => {
    vi.stubGlobal('crossOriginIsolated', false);
    vi.useFakeTimers();
    const wake = vi.fn();
    systemHost().sleep(wake, 11.667);
    vi.advanceTimersByTime(11);
    expect(wake).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(wake).toHaveBeenCalled();
  });
});

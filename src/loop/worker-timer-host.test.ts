import { describe, expect, it, vi } from 'vitest';
import { stubPage } from '../../tests/support/page.ts';

/** A hidden page whose own timers wake once a minute, with a `fixed` loop that ticks on. */
async function startHidden(makeWorker) {
  vi.resetModules();
  const { createLoop, workerTimerHost } = await import('./index.ts');
  const { clock } = stubPage();
  const untilMinuteMs = () => 60_000 - (clock.now() % 60_000);
  vi.stubGlobal('setTimeout', (callback, ms) => clock.setTimer(callback, ms && untilMinuteMs()));
  vi.stubGlobal('document', { hidden: true });
  vi.stubGlobal('Worker', makeWorker(clock));
  const start = (model) => {
    const loop = createLoop({ model, host: workerTimerHost(), whenHidden: 'tick', update() {} });
    loop.start();
    return loop;
  };
  return { clock, start };
}

describe("a worker's timer", () => {
  it('keeps frames coming on a hidden page, and leaves nothing behind', async () => {
    const { clock, start } = await startHidden(
      (clock) =>
        class {
          postMessage([id, ms]) {
            clock.setTimer(() => this.onmessage({ data: id }), ms);
          }
        },
    );
    const loop = start('fixed');
    clock.advance(10_001);
    loop.stop();
    clock.advance(100);
    expect([loop.totals.ticks, clock.pending]).toEqual([600, 0]);
  });

  it("gives way to the page's where a worker is refused", async () => {
    const { clock, start } = await startHidden(
      () =>
        class {
          constructor() {
            throw new Error('Refused by the content security policy');
          }
        },
    );
    const loop = start('semi-fixed');
    clock.advance(60_001);
    expect(loop.totals.ticks).toBe(3600);
  });
});

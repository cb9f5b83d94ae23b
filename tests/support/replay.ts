import { createLoop, TestClock } from '../../src/loop/index.ts';

/** Plays frame times through the display-locked clock, and compares its time with theirs. */
export function replay(framesMs: Iterable<number>) {
  const host = new TestClock();
  const loop = createLoop({ host, model: 'variable', maxDeltaMs: Infinity, update() {} });
  const result = { frames: 0, locked: 0, backwards: 0, worstLagMs: 0, worstLagRefreshes: 0 };
  // Before the first lock there is no refresh to measure by, and there should be no lag either.
  let refreshMs = 0.001;
  loop.start();
  for (const ms of framesMs) {
    host.frame(ms);
    const lagMs = Math.abs(host.now() - loop.totals.simulatedMs);
    result.frames++;
    if (loop.refreshHz) result.locked++;
    if (loop.frame.deltaMs < 0) result.backwards++;
    result.worstLagMs = Math.max(result.worstLagMs, lagMs);
    if (loop.refreshHz) refreshMs = 1000 / loop.refreshHz;
    result.worstLagRefreshes = Math.max(result.worstLagRefreshes, lagMs / refreshMs);
  }
  return result;
}

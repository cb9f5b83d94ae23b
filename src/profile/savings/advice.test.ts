import { describe, expect, it } from 'vitest';
import { advise } from './advice.ts';

const around = (median) => ({ median, min: median - 1, max: median + 1 });
const PASSED = { lines: [], acceptedLines: 0 };
const failed = (count) => ({ ...PASSED, fault: 'Wrong.', lines: Array(count).fill({}) });

/** A game whose CPU goes with its frames, on a screen of `hz`. */
function rowsOf(caps, speedAt = (_fps) => 1, hz = 60) {
  return ['uncapped', ...caps].map((setting) => {
    const fps = setting === 'uncapped' ? hz : Math.min(hz, setting);
    const cpuSaved = fps < hz ? 1 - fps / hz : undefined;
    return { setting, fps, cpuPercent: around(fps), cpuSaved, gameSpeed: speedAt(fps) };
  });
}
const perFrame = (fps) => fps / 60;
const CAPS = [60, 45, 40, 30];

describe('the advice', () => {
  it('names the cap, what it saves, the code, and a smoother choice', () => {
    const { kind, title, reasons, use } = advise(rowsOf(CAPS), PASSED, { hz: 60 });
    expect([kind, title]).toEqual(['cap', 'Cap the game at 30 FPS']);
    expect(reasons).toEqual([
      'A 30 FPS cap saves 50% of the CPU. The game keeps its speed under it.',
      'If that looks too choppy, a 40 FPS cap saves 33%, with uneven frames at 60 Hz.',
    ]);
    expect(use?.code).toContain('capFrames(30)');
  });

  it('goes under 30 FPS only if nothing higher saves, and then as little as it can', () => {
    expect(advise(rowsOf([40, 10]), PASSED, { hz: 60 }).use?.maxFps).toBe(40);
    expect(advise(rowsOf([60, 20, 10]), PASSED, { hz: 60 }).use?.maxFps).toBe(20);
  });

  it('tells of slow motion in a per-frame game, and points to its lines', () => {
    const advice = advise(rowsOf(CAPS, perFrame), failed(2), { hz: 60 });
    expect(advice).toMatchObject({ kind: 'slow-motion', use: null });
    expect(advice.reasons.join(' ')).toMatch(/saves 50%.*30 FPS cap .* 0\.50×.*Fix the 2 lines/);
  });

  it('still gives a per-frame game a cap of 60 on a fast screen', () => {
    const advice = advise(rowsOf(CAPS, perFrame, 144), failed(1), { hz: 144 });
    expect(advice.use?.maxFps).toBe(60);
    expect(advice.reasons.join(' ')).toMatch(/unevenly.*0\.50×/);
  });

  it.each([0, 1])('advises no cap where only a check sees a fault, with %d lines', (count) => {
    const timing = failed(count);
    expect(advise(rowsOf(CAPS), timing, { hz: 60 })).toMatchObject({
      title: 'A cap would put part of the game in slow motion',
      use: null,
    });
  });

  it('passes over a cap whose uneven frames upset a timer', () => {
    const { use, reasons } = advise(
      rowsOf(CAPS, (fps) => (fps === 40 ? 0.9 : 1)),
      PASSED,
      { hz: 60 },
    );
    expect(use?.maxFps).toBe(30);
    expect(reasons).toEqual([expect.stringContaining('30 FPS'), expect.stringContaining('45 FPS')]);
  });

  it('refuses a cap so low that the game clamps its step, though it passed its check', () => {
    const advice = advise(
      rowsOf([20, 10], (fps) => Math.min(1, fps / 30)),
      PASSED,
      { hz: 60 },
    );
    expect(advice.kind).toBe('slow-motion');
  });

  it('says that a cap spares a page under lockFrames none of its work', () => {
    const locked = { hz: 60, lockRate: 60 };
    const unsaved = (caps) => rowsOf(caps).map((row) => ({ ...row, cpuSaved: undefined }));
    expect(advise(unsaved([60]), PASSED, locked)).toMatchObject({
      kind: 'no-saving',
      reasons: [expect.stringMatching(/lockFrames\(60\).*can save nothing/)],
    });
    expect(advise(unsaved(CAPS), PASSED, locked).reasons.join()).toMatch(/saves none of that work/);
    expect(advise(rowsOf(CAPS), PASSED, locked).reasons.at(-1)).toMatch(/only spares the browser/);
  });

  it('advises no cap for a game, or a speed, that was not seen', () => {
    const atTitle = { ...PASSED, unseen: 'Only the start screen.' };
    expect(advise(rowsOf(CAPS), atTitle, { hz: 60 })).toMatchObject({
      kind: 'inconclusive',
      reasons: [expect.any(String), 'Only the start screen.'],
    });
    expect(
      advise(
        rowsOf(CAPS, () => null),
        PASSED,
        { hz: 60 },
      ).kind,
    ).toBe('inconclusive');
  });

  it.each([
    [/runs at 22 FPS here/, rowsOf(CAPS, undefined, 22)],
    [/no animation frames/, rowsOf(CAPS, undefined, 0)],
    [/cheaper in every round/, rowsOf(CAPS).map((row) => ({ ...row, cpuSaved: undefined }))],
  ])('says why nothing was saved: %s', (reason, rows) => {
    expect(advise(rows, PASSED, { hz: 60 })).toMatchObject({
      kind: 'no-saving',
      reasons: [expect.stringMatching(reason)],
    });
  });
});

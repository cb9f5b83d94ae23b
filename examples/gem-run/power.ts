import { decidePower, type Loop, type PowerDecision, type PowerMode } from 'looplab';

interface Battery {
  charging: boolean;
  level: number;
}

/** Often enough to follow a plug or a change of focus, and too seldom to cost anything. */
const CHECK_EVERY_MS = 500;

/** Caps the frame rate on battery and in the background. The game's speed stays the same. */
export async function followPower(
  loop: Pick<Loop, 'configure'>,
  mode: () => PowerMode,
  report: (decision: PowerDecision) => void,
): Promise<void> {
  // Only Chromium tells a page about the battery. Elsewhere, the policy goes by focus alone.
  const battery = await (navigator as { getBattery?(): Promise<Battery> }).getBattery?.();
  let decision: PowerDecision | undefined;

  const check = (): void => {
    const conditions = {
      onBattery: battery && !battery.charging,
      charge: battery?.level,
      focused: document.hasFocus(),
    };
    const next = decidePower(conditions, mode(), decision, performance.now());
    if (next.maxFps !== decision?.maxFps || next.cause !== decision.cause) {
      loop.configure(next.settings);
    }
    decision = next;
    report(next);
  };
  check();
  setInterval(check, CHECK_EVERY_MS);
}

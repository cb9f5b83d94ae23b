import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { setDisplayAwake } from '../../bridge/power.ts';
import { type Cancel, decidePower, type PowerDecision } from '../../loop/index.ts';
import { call, isDesktop } from '../platform/desktop.ts';
import { hidden, machine, watchMachine } from './machine.ts';
import { measuring, policyOf, powerSettings, simulatedCharge } from './settings.ts';

export interface AppPowerDecision extends PowerDecision {
  /** It rests on the "simulate battery" switch. */
  simulated: boolean;
}

const decision = signal<AppPowerDecision>({ ...decidePower({}), simulated: false });
const awakeHolds = signal(0);

/** Pass its `settings` to every loop. It changes only when the cap, reason or settings do. */
export const powerDecision: ReadonlySignal<AppPowerDecision> = decision;

/** Starts following the computer's state. Returns at once. */
export function startPower(): void {
  void watchMachine();
  followPolicy();
  if (isDesktop) followAwakeHolds();
}

/** Keeps the display awake until cancelled, if the user's setting asks for that. */
export function holdDisplayAwake(): Cancel {
  let held = true;
  // Peeking keeps a caller's own effect from depending on the count.
  awakeHolds.value = awakeHolds.peek() + 1;
  return () => {
    if (held) awakeHolds.value = awakeHolds.peek() - 1;
    held = false;
  };
}

function followPolicy(): void {
  const reviewedMs = signal(0);
  let latest = decision.peek();
  effect(() => {
    const nowMs = Math.max(reviewedMs.value, performance.now());
    latest = decide(latest, nowMs);
    if (summary(latest) !== summary(decision.peek())) decision.value = latest;

    const { reviewAtMs } = latest;
    if (reviewAtMs === Infinity) return;
    const timer = setTimeout(() => {
      reviewedMs.value = reviewAtMs;
    }, reviewAtMs - nowMs);
    return () => clearTimeout(timer);
  });
}

function decide(previous: AppPowerDecision, nowMs: number): AppPowerDecision {
  const state = machine.value;
  const charge = simulatedCharge.value;
  const simulated = charge !== undefined;
  const conditions = {
    ...state,
    ...(simulated && { onBattery: true, charge }),
    // A hidden loop draws nothing, and a cap on it would only slow the models that tick per frame.
    focused: state.focused || hidden.value,
  };
  const policy = policyOf(powerSettings.value);
  // A loop that is paused across a system's sleep has nothing to catch up on afterwards.
  if (state.suspended) policy.whenHidden = 'pause';
  // A switch is not a loose plug, so nothing is held over when it is thrown.
  const history = simulated === previous.simulated ? previous : undefined;
  return { ...decidePower(conditions, policy, history, nowMs), simulated };
}

function summary({ cause, settings, simulated }: AppPowerDecision): string {
  return JSON.stringify([cause, settings, simulated]);
}

function followAwakeHolds(): void {
  const playing = computed(() => awakeHolds.value > 0 && !hidden.value);
  const awake = computed(() => measuring.value || (playing.value && powerSettings.value.keepAwake));
  awake.subscribe((value) => void call(setDisplayAwake, value));
}

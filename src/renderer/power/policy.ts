import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { setDisplayAwake } from '../../bridge/power.ts';
import { type Cancel, decidePower, type PowerDecision, PowerGovernor } from '../../loop/index.ts';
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
  let simulated = false;
  const governor = new PowerGovernor((latest) => {
    decision.value = { ...latest, simulated };
  });
  effect(() => {
    const state = machine.value;
    // A measurement is of the real computer.
    const charge = measuring.value ? undefined : simulatedCharge.value;
    // A switch is not a loose plug, so nothing is held over when it is thrown.
    if (simulated !== (charge !== undefined)) governor.stop();
    simulated = charge !== undefined;
    const conditions = {
      ...state,
      ...(simulated && { onBattery: true, charge }),
      // A hidden loop draws nothing, and a cap on it would only slow the models that tick per frame.
      focused: state.focused || hidden.value,
    };
    const policy = policyOf(powerSettings.value);
    // A loop that is paused across a system's sleep has nothing to catch up on afterwards.
    if (state.suspended) policy.whenHidden = 'pause';
    governor.decide(conditions, policy);
  });
}

function followAwakeHolds(): void {
  const playing = computed(() => awakeHolds.value > 0 && !hidden.value);
  const awake = computed(() => measuring.value || (playing.value && powerSettings.value.keepAwake));
  awake.subscribe((value) => void call(setDisplayAwake, value));
}

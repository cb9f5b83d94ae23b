import { type PowerDecision, PowerGovernor } from 'looplab';

interface Battery extends EventTarget {
  charging: boolean;
  level: number;
}

/** Tells of the cap to use on battery and in the background. The game's speed stays the same. */
export async function followPower(
  saver: HTMLInputElement,
  onDecision: (decision: PowerDecision) => void,
): Promise<void> {
  // Only Chromium tells a page about the battery. Elsewhere, the policy goes by focus alone.
  const battery = await (navigator as { getBattery?(): Promise<Battery> }).getBattery?.();
  const governor = new PowerGovernor(onDecision);

  const decide = (): void => {
    const conditions = {
      onBattery: battery && !battery.charging,
      charge: battery?.level,
      focused: document.hasFocus(),
    };
    governor.decide(conditions, saver.checked ? 'battery-saver' : 'balanced');
  };
  battery?.addEventListener('chargingchange', decide);
  battery?.addEventListener('levelchange', decide);
  addEventListener('focus', decide);
  addEventListener('blur', decide);
  saver.addEventListener('change', decide);
  decide();
}

import { BatteryLow, BatteryMedium, Flame, MonitorOff, Plug } from 'lucide-preact';
import type { VNode } from 'preact';
import { powerDecision } from './policy.ts';
import { measuring } from './settings.ts';
import './cap-status.css';

const ICONS = {
  mains: Plug,
  battery: BatteryMedium,
  'low-battery': BatteryLow,
  hot: Flame,
  unfocused: MonitorOff,
};

/** The power policy's cap and its reason, on one line. */
export function CapStatus(): VNode {
  const { maxFps, cause, reason, simulated } = powerDecision.value;
  const Icon = ICONS[cause];
  const capped = maxFps < Infinity && !measuring.value;
  const pretence = cause.endsWith('battery') ? 'simulated' : 'battery simulated';
  const why = simulated ? `${reason} (${pretence})` : reason;
  return (
    <p class="cap-status" role="status" data-capped={capped} title="Set on the Power screen">
      <Icon size={15} aria-hidden="true" />
      <strong>{capped ? `Power cap ${maxFps} FPS` : 'No power cap'}</strong>
      <span>{measuring.value ? 'Measuring' : why}</span>
    </p>
  );
}

import type { LaunchSettings } from '../../bridge/power.ts';

const GPU_SWITCHES = {
  system: [],
  'low-power': ['force_low_power_gpu'],
  'high-performance': ['force_high_performance_gpu'],
};

/** The first only stops a swap from waiting. Frame callbacks keep the display's pace without the second. */
const NO_VSYNC = ['disable-gpu-vsync', 'disable-frame-rate-limit'];

export function launchSwitches({ gpu, vsync }: LaunchSettings): string[] {
  return [...GPU_SWITCHES[gpu], ...(vsync ? [] : NO_VSYNC)];
}

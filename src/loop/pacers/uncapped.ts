import { eco } from './eco.ts';
import type { Pacer } from './pacer.ts';

/** Frames back to back, with only a chance to paint and take input between. A cap still holds. */
export const uncapped: Pacer = (parts, run) =>
  eco(parts, run, (wake, delayMs) =>
    parts.host.sleep(wake, Math.max(delayMs, parts.settings.restMs)),
  );

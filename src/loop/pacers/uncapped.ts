import type { Cancel } from '../host.ts';
import { EcoPacer } from './eco.ts';

/** Frames back to back, with only a chance to paint and take input between. A cap still holds. */
export class UncappedPacer extends EcoPacer {
  override get periodMs(): number {
    return this.pacing.periodMs;
  }

  protected override sleepUntil(deadlineMs: number, wake: () => void): Cancel {
    const { host, settings } = this.pacing;
    return super.sleepUntil(Math.max(deadlineMs, host.now() + settings.restMs), wake);
  }
}

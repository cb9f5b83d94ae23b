import type { SettingsChange } from '../settings.ts';
import type { PowerDecision } from './decide.ts';

/**
 * A game's own settings as far as a decision allows them, for `loop.configure`. The policy only
 * ever lowers a cap or a spin, and chooses `whenHidden` only for a game that has not.
 */
export function underPolicy(own: SettingsChange, decision: PowerDecision): SettingsChange {
  const { maxFps, settings } = decision;
  return {
    ...own,
    maxFps: Math.min(own.maxFps ?? Infinity, maxFps),
    maxSpinMs: settings.maxSpinMs ?? own.maxSpinMs,
    whenHidden: own.whenHidden ?? settings.whenHidden,
  };
}

import type { SettingsChange } from '../settings.ts';
import { type PowerCause, type PowerConditions, RULES } from './conditions.ts';
import { DEFAULT_POWER_MODE, type PowerMode, type PowerPolicy, toPolicy } from './modes.ts';

export interface PowerDecision {
  /** The cap; `Infinity` if there is none. */
  maxFps: number;
  cause: PowerCause;
  /** The cause in words, such as "On battery". */
  reason: string;
  /** The cap, no spinning on battery, and what to do while hidden. See `underPolicy`. */
  settings: SettingsChange;
  /** When to decide again even if nothing changes; `Infinity` if there is no need. */
  reviewAtMs: number;
  /** The causes in force, each with the time it ends: `Infinity` while it lasts. */
  untilMs: Partial<Record<PowerCause, number>>;
}

/**
 * Chooses a frame cap. Given the previous decision and the time, it does not flap: a cap applies
 * at once, and lifts only when its cause has stayed away for a while.
 */
export function decidePower(
  conditions: PowerConditions,
  modeOrPolicy: PowerMode | Partial<PowerPolicy> = DEFAULT_POWER_MODE,
  previous?: PowerDecision,
  nowMs?: number,
): PowerDecision {
  const policy = toPolicy(modeOrPolicy);
  const untilMs = causesInForce(conditions, policy, previous?.untilMs ?? {}, nowMs);
  const rules = RULES.filter(({ cause }) => cause in untilMs);
  const maxFps = Math.min(policy.mainsFps, ...rules.map(({ cap }) => policy[cap]));
  const onBattery = 'battery' in untilMs;
  // Where no rule lowers the cap, the power source is the reason.
  const rule =
    rules.find(({ cap }) => maxFps < policy.mainsFps && policy[cap] === maxFps) ??
    rules.find(({ cause }) => cause === 'battery');
  return {
    maxFps,
    cause: rule?.cause ?? 'mains',
    reason: rule?.reason ?? 'On mains power',
    settings: { maxFps, maxSpinMs: onBattery ? 0 : undefined, whenHidden: policy.whenHidden },
    reviewAtMs: Math.min(...Object.values(untilMs)),
    untilMs,
  };
}

function causesInForce(
  conditions: PowerConditions,
  policy: PowerPolicy,
  before: PowerDecision['untilMs'],
  nowMs: number | undefined,
): PowerDecision['untilMs'] {
  const untilMs: PowerDecision['untilMs'] = {};
  for (const { cause, holdMs, applies } of RULES) {
    const heldUntilMs = before[cause];
    if (applies(conditions, policy, heldUntilMs !== undefined)) {
      untilMs[cause] = Infinity;
    } else if (heldUntilMs !== undefined && nowMs !== undefined) {
      const endMs = Math.min(heldUntilMs, nowMs + holdMs);
      if (endMs > nowMs) untilMs[cause] = endMs;
    }
  }
  return untilMs;
}

export type { PowerCause, PowerConditions } from './conditions.ts';
export { decidePower, type PowerDecision } from './decide.ts';
export { PowerGovernor } from './governor.ts';
export { POWER_MODES, type PowerMode, type PowerPolicy } from './modes.ts';
export { underPolicy } from './under-policy.ts';

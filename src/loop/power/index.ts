export type { PowerCause, PowerConditions } from './conditions.ts';
export { decidePower, type PowerDecision } from './decide.ts';
export { POWER_MODES, type PowerMode, type PowerPolicy } from './modes.ts';

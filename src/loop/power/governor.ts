import type { Cancel, Host } from '../host.ts';
import { refuse } from '../refuse.ts';
import { systemHost } from '../system-host.ts';
import type { PowerConditions } from './conditions.ts';
import { decidePower, type PowerDecision } from './decide.ts';
import type { PowerMode, PowerPolicy } from './modes.ts';

/** Runs `decidePower` over time: it keeps the last decision, and lifts a held cap when it is due. */
export class PowerGovernor {
  readonly #onDecision: (decision: PowerDecision) => void;
  readonly #host: Host;
  #decision: PowerDecision | undefined;
  #cancelReview: Cancel | undefined;

  /** `onDecision` hears the first decision, and each whose cause or settings differ from the last. */
  constructor(onDecision: (decision: PowerDecision) => void, host: Host = systemHost()) {
    if (typeof onDecision !== 'function') {
      refuse('onDecision must be a function');
    }
    this.#onDecision = onDecision;
    this.#host = host;
  }

  /** Call it whenever the conditions or the policy may have changed. */
  decide(conditions: PowerConditions, modeOrPolicy?: PowerMode | Partial<PowerPolicy>): void {
    const previous = this.#decision;
    const nowMs = this.#host.now();
    const decision = decidePower(conditions, modeOrPolicy, previous, nowMs);
    this.stop();
    this.#decision = decision;
    if (decision.reviewAtMs < Infinity) {
      const review = (): void => this.decide(conditions, modeOrPolicy);
      this.#cancelReview = this.#host.setTimer(review, Math.ceil(decision.reviewAtMs - nowMs));
    }
    if (!previous || summary(decision) !== summary(previous)) this.#onDecision(decision);
  }

  /** Leaves no timer running, and forgets the past: the next `decide` holds no cap over. */
  stop(): void {
    this.#cancelReview?.();
    this.#cancelReview = undefined;
    this.#decision = undefined;
  }
}

function summary({ cause, settings }: PowerDecision): string {
  return JSON.stringify([cause, settings]);
}

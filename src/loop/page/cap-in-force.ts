import type { Cancel } from '../host.ts';
import type { PowerCause } from '../power/conditions.ts';
import { refuse } from '../refuse.ts';

/** The lowest cap on a page's frames, and why it is there. */
export interface CapInForce {
  /** `Infinity` if there is no cap. */
  readonly maxFps: number;
  /** That of `savePower`'s decision; `game` for the page's own `capFrames`; or `none`. */
  readonly cause: PowerCause | 'game' | 'none';
  /** The cause in words, such as "On battery". */
  readonly reason: string;
}

/** Names the global and its event, which every copy of the library shares and any page can use. */
const NAME = 'looplabCap';

export const NO_CAP: CapInForce = { maxFps: Infinity, cause: 'none', reason: 'No cap' };

/** The cap that `savePower` or `capFrames` holds this page to. */
export function currentCap(): CapInForce {
  return Reflect.get(globalThis, NAME) ?? NO_CAP;
}

/** Tells `listener` of the page's cap: at once, and again whenever it or its cause changes. */
export function watchCap(listener: (cap: CapInForce) => void): Cancel {
  if (typeof listener !== 'function') refuse('listener must be a function');
  const report = (): void => listener(currentCap());
  report();
  globalThis.addEventListener?.(NAME, report);
  return () => globalThis.removeEventListener?.(NAME, report);
}

/** Makes a cap the page's current one, and says so if that is a change. */
export function announceCap({ maxFps, cause, reason }: CapInForce): void {
  const before = currentCap();
  if (maxFps === before.maxFps && cause === before.cause) return;
  Reflect.set(globalThis, NAME, Object.freeze({ maxFps, cause, reason }));
  globalThis.dispatchEvent?.(new Event(NAME));
}

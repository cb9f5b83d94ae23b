import type { Cancel, Host } from '../host.ts';
import type { LoopSettings } from '../settings.ts';
import type { FrameCap } from './frame-cap.ts';

/** The parts of a loop that a pacer works with. */
export interface PacerParts {
  readonly host: Host;
  readonly settings: Readonly<LoopSettings>;
  readonly cap: Readonly<FrameCap>;
}

/** Arranges the next frame. */
export type Wait = () => Cancel;

/** Decides when frames start: each call of the `Wait` that it makes leads to one call of `run`. */
export type Pacer = (parts: PacerParts, run: (timeMs: number) => void) => Wait;

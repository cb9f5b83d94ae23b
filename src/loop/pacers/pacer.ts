import type { DisplayClock } from '../display-clock.ts';
import type { Host } from '../host.ts';
import type { LoopSettings } from '../settings.ts';

/** What a loop lends its pacer. */
export interface Pacing {
  readonly host: Host;
  readonly settings: LoopSettings;
  readonly clock: DisplayClock;
  /** The least time between frames that the cap and the model allow; 0 if neither has a limit. */
  periodMs: number;
  run(timeMs: number): void;
}

/** Decides when the next frame starts. */
export interface Pacer {
  /** The time between frames that it aims for; 0 if it holds nothing back. */
  readonly periodMs: number;
  /** Arranges one call of `run`. */
  request(): void;
  /** Takes that back. */
  cancel(): void;
}

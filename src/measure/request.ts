import type { Display } from '../game/display.ts';
import type { Digest } from './instruments/digest/digest.ts';
import type { Instruments } from './instruments/settings.ts';

/** A run that an audit wants made. */
export interface Request {
  /** What its recording is filed under. */
  name: string;
  /** What the user is told is running, such as "144 Hz". */
  step: string;
  /** The address to open, within the game. */
  page: string;
  display: Display;
  instruments: Instruments;
  isRewritten: boolean;
  hasInput: boolean;
  /** Whether what was drawn is read at the end, which takes a while in a busy game. */
  keepsDrawn: boolean;
  dawdleMs: number;
  /** When to take a picture, if the user wants any. */
  pictureAtMs?: number | undefined;
  /** Ends the run early once it has shown what was wanted. */
  isEnough?: ((digest: Digest[]) => boolean) | undefined;
}

import type { Session } from '../../../game/page/session.ts';
import type { Readers } from './readers.ts';
import type { Recorder } from './recorder.ts';

export interface DrawnSettings {
  probes: string[];
  /** Follow the pixels of every canvas, which is slow. */
  pixels: boolean;
}

/** What the follower of each way of drawing works with. */
export interface Following {
  session: Session;
  recorder: Recorder;
  readers: Readers;
  settings: DrawnSettings;
  /** Hears that the game begins to paint over all of a canvas. */
  onRepaint?: ((canvas: object) => void) | undefined;
}

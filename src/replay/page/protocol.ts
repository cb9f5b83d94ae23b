import type { DrawnSettings } from '../../measure/instruments/drawn/following.ts';
import type { Repeat } from '../../profile/page/settings.ts';
import type { Box, Picture } from '../film.ts';

export interface FilmSettings {
  drawn: DrawnSettings;
  /** What to take pictures of, and from when. With none, the run finds the box. */
  camera?: { box: Box; fromMs: number } | undefined;
  maxFps?: number | undefined;
  /** Repeats a profile's run on a PC. */
  repeat?: Repeat | undefined;
}

/** What the page has shown since it was last asked. */
export interface Shown {
  pictures: Picture[];
  /** More is in view than one canvas, which only the browser can picture. */
  needsScreenshot: boolean;
  hasChanged: boolean;
}

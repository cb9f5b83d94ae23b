import { PIXEL_GRAIN } from '../instruments/drawn/sighting.ts';
import type { Track } from '../instruments/drawn/track.ts';
import { placeAt, traceOfTrack } from './traces.ts';

/** Where a thing is in the run at one rate, in CSS pixels from the top left of the page. */
export interface Spot {
  hz: number;
  x: number;
  y: number;
}

/** None if the thing is not there then, or its place is not in pixels. */
export function spotOf(track: Track | undefined, hz: number, atMs: number): Spot[] {
  if (!track?.frame || track.grain !== PIXEL_GRAIN || atMs > track.lastSeenMs) return [];
  const [left = 0, top = 0, xScale = 1, yScale = 1] = track.frame;
  const [x = 0, y = 0] = placeAt(traceOfTrack(track, false), atMs);
  return [{ hz, x: Math.round(left + x * xScale), y: Math.round(top + y * yScale) }];
}

/** A place in a script or a page as the browser got it. Lines and columns count from 1. */
export interface Place {
  /** As `withinGame` gives it. */
  url: string;
  line: number;
  column: number;
}

/** An address without the game's origin, whose port changes from one check to the next. */
export function withinGame(url: string, origin: string): string {
  // The address of a script made in memory is new in every run.
  if (url.startsWith('blob:')) return 'blob:';
  return url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}

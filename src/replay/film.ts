/** As many as most screens show. A faster display's other frames are run, but not kept. */
export const PICTURES_PER_SECOND = 60;
export const PICTURE_MS = 1000 / PICTURES_PER_SECOND;
/** A film is held in memory, at about a megabyte a second. */
export const MAX_FILM_SECONDS = 30;
/** Long enough to be steady, and short enough to show a stall. */
const FPS_WINDOW_MS = 1000;

/** A part of the game's page, in CSS pixels. */
export type Box = Record<'x' | 'y' | 'width' | 'height', number>;

/** A stretch of game time. */
export interface Span {
  fromMs: number;
  toMs: number;
}

export interface Picture {
  /** It stays until the next. */
  atMs: number;
  /** In base 64. */
  jpeg: string;
  box: Box;
}

/** How many pictures a second are kept, of a canvas that is copied and of any other page. */
export type PictureRates = Record<'copies' | 'screenshots', number>;

/** What one pane showed. */
export interface Film extends Span {
  title: string;
  /** Where the game is on its page. */
  box: Box;
  /** In order of time. */
  pictures: Picture[];
  /** The most that it may hold, where it holds fewest. */
  picturesPerSecond: number;
  /** When the game drew, whether or not that picture was kept. */
  framesMs: number[];
  /** Over the whole run. */
  fps: number | null;
  /** Against 60 Hz with no load; `null` where nothing could be compared. */
  speed: number | null;
  /** Why it ends early, in a sentence. */
  stopped: string | null;
}

/** Counts the pictures' intervals from time 0. A refresh on a boundary belongs to the later one. */
export function intervalAt(timeMs: number): number {
  return Math.floor(timeMs / PICTURE_MS + 1e-6);
}

/** Before its first picture, a film shows that one. */
export function pictureAt({ pictures }: Film, timeMs: number): Picture | undefined {
  const interval = intervalAt(timeMs);
  return pictures.findLast(({ atMs }) => intervalAt(atMs) <= interval) ?? pictures[0];
}

/** Over the second up to `timeMs`, or the film's first. `null` if the game drew no frame at all. */
export function fpsAt({ framesMs, fromMs }: Film, timeMs: number): number | null {
  const [firstMs] = framesMs;
  if (firstMs === undefined) return null;
  const endMs = Math.max(timeMs, Math.max(fromMs, firstMs) + FPS_WINDOW_MS);
  const last = framesMs.findLastIndex((atMs) => atMs <= endMs);
  // From frame to frame, so that a steady rate does not flicker by one.
  const first = framesMs.findLastIndex((atMs) => atMs <= endMs - FPS_WINDOW_MS);
  const [startMs = 0, lastMs = 0] = [framesMs[first], framesMs[last]];
  if (last === first) return 0;
  const meanMs = (lastMs - startMs) / (last - first);
  const isWaiting = endMs - lastMs > 2 * meanMs;
  return (1000 * (last - first)) / ((isWaiting ? endMs : lastMs) - startMs);
}

export function meanFps({ framesMs, fromMs }: Pick<Film, 'framesMs' | 'fromMs'>): number | null {
  const filmed = framesMs.filter((atMs) => atMs >= fromMs);
  const tookMs = (filmed.at(-1) ?? 0) - (filmed[0] ?? 0);
  return tookMs > 0 ? (1000 * (filmed.length - 1)) / tookMs : null;
}

export function describeFps(fps: number | null): string {
  return fps === null ? 'FPS unavailable' : `${Math.round(fps)} FPS`;
}

export function describeSpeed(speed: number | null): string {
  return speed === null ? 'speed unavailable' : `${speed.toFixed(2)}× speed`;
}

/** All of a run that fits in a film. Of a longer one, the part that starts just before `atMs`. */
export function spanOf(seconds: number, atMs: number = 0): Span {
  const lengthMs = 1000 * Math.min(seconds, MAX_FILM_SECONDS);
  const from = Math.max(0, Math.min(Math.floor(atMs / 1000) - 2, seconds - MAX_FILM_SECONDS));
  return { fromMs: 1000 * from, toMs: 1000 * from + lengthMs };
}

import type { Page } from '../game/browser.ts';
import type { Display } from '../game/display.ts';
import type { InputScript } from '../game/input.ts';
import { pagePlan } from '../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../game/run.ts';
import { GameStopped } from '../game/watchdog.ts';
import { drawnSchema, type Track } from '../measure/instruments/drawn/track.ts';
import {
  type Box,
  type Film,
  intervalAt,
  PICTURE_MS,
  PICTURES_PER_SECOND,
  type PictureRates,
  type Span,
} from './film.ts';
import script from './page/main.ts?page-script';
import { type FilmSettings, filmedSchema } from './page/protocol.ts';

/** A page that copies its own canvas is looked in on this seldom, in case a menu has come over it. */
const INTERVALS_PER_LOOK = 4;
/** Takes in a refresh that comes just on the start of an interval. */
const STEP_PAST_MS = 0.5;
const SCREENSHOT = { format: 'jpeg', quality: 75, optimizeForSpeed: true } as const;
/** The most that Electron paints a hidden window at. */
const SCREENSHOT_PAINT_FPS = 240;

/** What all runs of one game in a replay have in common. */
export interface FilmSetup extends Span {
  session: BrowserSession;
  input: InputScript;
  probes: string[];
  pictureRates: PictureRates;
}

/** How one pane's run differs from the others. */
export interface PaneSettings extends Omit<FilmSettings, 'drawn'> {
  display: Display;
}

export interface Footage
  extends Pick<Film, 'pictures' | 'picturesPerSecond' | 'framesMs' | 'stopped'> {
  tracks: Track[];
}

/** Films one run. A game that hangs or crashes keeps the pictures that it had shown by then. */
export async function record(
  setup: FilmSetup,
  settings: PaneSettings,
  box: Box,
  onProgress: (share: number) => void,
): Promise<Footage> {
  const { session, input, fromMs, toMs, pictureRates } = setup;
  const { copies, screenshots } = pictureRates;
  const footage: Footage = {
    pictures: [],
    picturesPerSecond: copies,
    framesMs: [],
    tracks: [],
    stopped: null,
  };
  const { pictures } = footage;
  const framesByRealm: number[][] = [];

  const play = async (run: Run, page: Page): Promise<void> => {
    await run.playUntil(fromMs - PICTURE_MS);
    const last = intervalAt(toMs);
    let needsScreenshot = true;
    for (let at = intervalAt(fromMs); run.nowMs < last * PICTURE_MS && !run.hasLeft; ) {
      await run.playUntil(at * PICTURE_MS + STEP_PAST_MS, needsScreenshot);
      const realms = await run.ask('filmed', filmedSchema);
      const shown = realms[0]?.shown;
      for (const [realm, { framesMs }] of realms.entries()) {
        framesByRealm[realm] = (framesByRealm[realm] ?? []).concat(framesMs);
      }
      pictures.push(...(shown?.pictures ?? []));
      const wasOnShow = needsScreenshot;
      needsScreenshot = shown?.needsScreenshot ?? true;
      const hasChanged = shown?.hasChanged || realms.some(({ framesMs }) => framesMs.length > 0);
      // At time 0 the game has had no frame, in which the page would have been looked at.
      if (at > 0 && needsScreenshot && hasChanged) {
        // Only a page that is on show has the real frames that a screenshot waits for.
        if (!wasOnShow) await run.playUntil(run.nowMs + STEP_PAST_MS, true);
        const jpeg = await screenshot(run, page);
        footage.picturesPerSecond = screenshots;
        const whole = { x: 0, y: 0, ...input.viewport };
        if (jpeg !== pictures.at(-1)?.jpeg)
          pictures.push({ atMs: at * PICTURE_MS, jpeg, box: whole });
      }
      onProgress((run.nowMs - fromMs) / (toMs - fromMs));
      at = Math.min(
        last,
        at + (needsScreenshot ? PICTURES_PER_SECOND / screenshots : INTERVALS_PER_LOOK),
      );
    }
    if (run.hasLeft) footage.stopped = 'The game left its page.';
    footage.tracks = await tracksOf(run);
  };

  try {
    await withFilmRun(setup, { ...settings, camera: { box, fromMs, copies } }, play);
  } catch (error) {
    if (session.signal.aborted || !(error instanceof GameStopped)) throw error;
    footage.stopped = error.message;
  }
  // Where a worker draws, its frames are the game's.
  const [framesMs = []] = framesByRealm.sort((a, b) => b.length - a.length);
  return { ...footage, framesMs };
}

export async function withFilmRun<Value>(
  { session, input, probes }: FilmSetup,
  { display, ...rest }: PaneSettings,
  use: (run: Run, page: Page) => Promise<Value>,
): Promise<Value> {
  const settings: FilmSettings = { ...rest, drawn: { probes, pixels: false } };
  session.signal.throwIfAborted();
  const page = await session.browser.open();
  const browser = { ...session.browser, open: async () => page };
  const how = { script, plan: pagePlan(display, { settings }), input };
  return withRun({ ...session, browser }, how, (run) => use(run, page));
}

export async function tracksOf(run: Run): Promise<Track[]> {
  return (await run.ask('drawn', drawnSchema)).flatMap(({ tracks }) => tracks);
}

async function screenshot(run: Run, page: Page): Promise<string> {
  page.paintAt?.(SCREENSHOT_PAINT_FPS);
  return (await run.answered(run.devtools.send('Page.captureScreenshot', SCREENSHOT))).data;
}

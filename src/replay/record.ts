import { z } from 'zod';
import type { Page } from '../game/browser.ts';
import { type Display, steadyDisplay } from '../game/display.ts';
import type { InputScript } from '../game/input.ts';
import { pagePlan } from '../game/plan.ts';
import { type BrowserSession, type Run, withRun } from '../game/run.ts';
import { GameStopped } from '../game/watchdog.ts';
import { drawnSchema, type Track } from '../measure/instruments/drawn/track.ts';
import { BASE_HZ } from '../measure/rates.ts';
import { type Box, type Film, intervalAt, PICTURE_MS, type Span } from './film.ts';
import script from './page/main.ts?page-script';
import type { FilmSettings, Shown } from './page/protocol.ts';

/** A screenshot waits for the browser's own frames, so a page that needs them gets every other. */
const INTERVALS_PER_STEP = 2;
/** Takes in a refresh that comes just on the start of an interval. */
const STEP_PAST_MS = 0.5;
const SCREENSHOT = { format: 'jpeg', quality: 75, optimizeForSpeed: true } as const;
/** The most that Electron paints a hidden window at. */
const SCREENSHOT_PAINT_FPS = 240;
/** Long enough that a game which skips frames has drawn one. */
const LEAD_IN_MS = 100;

const side = z.number().min(1).max(10_000);
const boxSchema = z.object({ x: z.number(), y: z.number(), width: side, height: side });
const shownSchema: z.ZodType<Shown> = z.object({
  pictures: z.array(z.object({ atMs: z.number(), jpeg: z.base64(), box: boxSchema })),
  needsScreenshot: z.boolean(),
  hasChanged: z.boolean(),
});

/** What all runs of one replay have in common. */
export interface Shoot extends Span {
  session: BrowserSession;
  input: InputScript;
  probes: string[];
}

/** How one pane's run differs from the others. */
export interface Take extends Pick<FilmSettings, 'maxFps' | 'repeat'> {
  display: Display;
}

export interface Footage extends Pick<Film, 'pictures' | 'framesMs' | 'stopped'> {
  tracks: Track[];
}

/** A run at 60 Hz with no pictures, which finds what to film and what speeds are relative to. */
export function scout(
  shoot: Shoot,
): Promise<{ box: Box | undefined; tracks: Track[]; leftFor: string | undefined }> {
  return withFilmRun(shoot, { display: steadyDisplay(BASE_HZ) }, undefined, async (run) => {
    await run.playUntil(shoot.toMs);
    const [box] = await run.ask('box', boxSchema);
    return { box, tracks: await tracksOf(run), leftFor: (await run.diagnostics()).leftFor };
  });
}

/** Films one run. A game that hangs or crashes keeps the pictures that it had shown by then. */
export async function record(
  shoot: Shoot,
  take: Take,
  box: Box,
  onProgress: (share: number) => void,
): Promise<Footage> {
  const { session, input, fromMs, toMs } = shoot;
  const footage: Footage = { pictures: [], framesMs: [], tracks: [], stopped: null };
  const { pictures } = footage;
  const framesByRealm: number[][] = [];

  const play = async (run: Run, page: Page): Promise<void> => {
    await run.playUntil(fromMs - LEAD_IN_MS);
    const last = intervalAt(toMs);
    for (let at = intervalAt(fromMs); at <= last && !run.hasLeft; at += INTERVALS_PER_STEP) {
      await run.playUntil(at * PICTURE_MS + STEP_PAST_MS, true);
      const [[shown], frames] = await Promise.all([
        run.ask('shown', shownSchema),
        run.ask('frames', z.array(z.number())),
      ]);
      for (const [realm, framesMs] of frames.entries()) {
        framesByRealm[realm] = (framesByRealm[realm] ?? []).concat(framesMs);
      }
      pictures.push(...(shown?.pictures ?? []));
      // At time 0 the game has had no frame, in which the page would have been looked at.
      if (at > 0 && shown?.needsScreenshot && (shown.hasChanged || frames.flat().length > 0)) {
        page.paintAt?.(SCREENSHOT_PAINT_FPS);
        const { data } = await run.answered(
          run.devtools.send('Page.captureScreenshot', SCREENSHOT),
        );
        const picture = {
          atMs: at * PICTURE_MS,
          jpeg: data,
          box: { x: 0, y: 0, ...input.viewport },
        };
        if (data !== pictures.at(-1)?.jpeg) pictures.push(picture);
      }
      onProgress((run.nowMs - fromMs) / (toMs - fromMs));
    }
    if (run.hasLeft) footage.stopped = 'The game left its page.';
    footage.tracks = await tracksOf(run);
  };

  try {
    await withFilmRun(shoot, take, { box, fromMs }, play);
  } catch (error) {
    if (session.signal.aborted || !(error instanceof GameStopped)) throw error;
    footage.stopped = error.message;
  }
  // Where a worker draws, its frames are the game's.
  const [framesMs = []] = framesByRealm.sort((a, b) => b.length - a.length);
  return { ...footage, framesMs };
}

async function withFilmRun<Value>(
  { session, input, probes }: Shoot,
  { display, ...take }: Take,
  camera: FilmSettings['camera'],
  use: (run: Run, page: Page) => Promise<Value>,
): Promise<Value> {
  const settings: FilmSettings = { ...take, camera, drawn: { probes, pixels: false } };
  const page = await session.browser.open();
  const browser = { ...session.browser, open: async () => page };
  const how = { script, plan: pagePlan(display, { settings }), input };
  return withRun({ ...session, browser }, how, (run) => use(run, page));
}

async function tracksOf(run: Run): Promise<Track[]> {
  return (await run.ask('drawn', drawnSchema)).flatMap(({ tracks }) => tracks);
}

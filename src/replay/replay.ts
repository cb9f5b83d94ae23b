import type { CheckContext } from '../check/check.ts';
import type { PlayOptions } from '../check/project/options.ts';
import { groupBy } from '../common/group-by.ts';
import { InputError } from '../common/input-error.ts';
import { mean } from '../common/statistics.ts';
import { withBrowserSession } from '../game/browser-session.ts';
import { steadyDisplay } from '../game/display.ts';
import type { Game } from '../game/game.ts';
import type { InputScript } from '../game/input.ts';
import { mapTogether } from '../game/together.ts';
import { GameStopped } from '../game/watchdog.ts';
import { findInput } from '../measure/find-input.ts';
import type { Track } from '../measure/instruments/drawn/track.ts';
import { nameOf } from '../measure/names.ts';
import { EXPLORING } from '../measure/options.ts';
import { BASE_HZ } from '../measure/rates.ts';
import { gameSpeed } from '../measure/speed/game-speed.ts';
import { toRun } from '../measure/speed/subjects.ts';
import { type Film, meanFps, spanOf } from './film.ts';
import { type PcRun, profileKeepingRuns } from './on-pc.ts';
import { type Pane, type PcPane, type RatePane, titleOf } from './pane.ts';
import { record, type Shoot, scout } from './record.ts';

const LIST = new Intl.ListFormat('en-GB');

export interface ReplayOptions extends PlayOptions {
  /** The moment that matters most, for a run that is longer than a film. */
  atMs?: number | undefined;
  /** Spares a pane its profile, if one has been made with the same options. */
  knownRun?: ((pane: PcPane) => PcRun | undefined) | undefined;
}

export interface Replay {
  /** One for each pane. */
  films: Film[];
  /** What they were all played with, and for how long. */
  input: InputScript;
  seconds: number;
}

/** A pane that is ready to film. */
type Planned = { title: string } & (RatePane | PcRun);

/** Plays a game once for each pane, on the same input, and keeps what it showed. */
export async function filmGame(
  game: Game,
  panes: Pane[],
  options: ReplayOptions,
  context: CheckContext,
): Promise<Replay> {
  const booking = { ...options, ...context, task: 'replay' };
  const filming = withBrowserSession(game, booking, async (session): Promise<Replay> => {
    const { input, seconds } = await findInput(session, options, (share) =>
      context.onProgress({ step: EXPLORING, share }),
    );
    const planned = await plan(
      game,
      panes,
      { ...options, input, seconds, explore: false },
      context,
    );
    const shoot = { ...options, ...spanOf(seconds, options.atMs), session, input };
    return { films: await filmPanes(shoot, planned, options.ignore, context), input, seconds };
  });
  return filming.catch((error: unknown) => {
    throw error instanceof GameStopped ? new InputError(error.message) : error;
  });
}

/** Filming costs more than most games do, so a PC repeats the frames that a profile timed. */
async function plan(
  game: Game,
  panes: Pane[],
  options: ReplayOptions,
  context: CheckContext,
): Promise<Planned[]> {
  const planned = new Map<Pane, Planned>();
  const unknown: PcPane[] = [];
  for (const pane of panes) {
    const ready = 'pc' in pane ? options.knownRun?.(pane) : pane;
    if (ready) planned.set(pane, { ...ready, title: titleOf(pane) });
    else unknown.push(pane as PcPane);
  }
  for (const alike of groupBy(unknown, ({ maxFps }) => String(maxFps)).values()) {
    const profile = { ...options, pcs: alike.map(({ pc }) => pc), maxFps: alike[0].maxFps };
    const { result, runs } = await profileKeepingRuns(game, profile, context);
    for (const pane of alike) {
      const run = runs.get(pane.pc.id);
      if (!run) throw new InputError(result.pcs[0]?.unavailable ?? 'The game could not be timed.');
      planned.set(pane, { ...run, title: titleOf(pane) });
    }
  }
  return panes.flatMap((pane) => planned.get(pane) ?? []);
}

async function filmPanes(
  first: Shoot,
  panes: Planned[],
  ignore: string[],
  { onProgress }: CheckContext,
): Promise<Film[]> {
  const step = `Filming ${LIST.format(panes.map(({ title }) => title))}`;
  onProgress({ step, share: 0 });

  const isWanted = (track: Track): boolean => !ignore.some((text) => nameOf(track).includes(text));
  const speedOf = (base: Track[], tracks: Track[], hz: number): number | null =>
    gameSpeed(toRun(BASE_HZ, base, isWanted), toRun(hz, tracks, isWanted))?.speed ?? null;

  let [shoot, base] = [first, await scout(first)];
  // As in a check, a page that only leads to another stands for that one.
  const isStill = speedOf(base.tracks, base.tracks, BASE_HZ) === null;
  if (isStill && base.leftFor?.startsWith(`${new URL(shoot.session.url).origin}/`)) {
    shoot = { ...shoot, session: { ...shoot.session, url: base.leftFor } };
    base = await scout(shoot);
  }
  const { fromMs, toMs, input } = shoot;
  const box = base.box ?? { x: 0, y: 0, ...input.viewport };

  const shares = panes.map(() => 0);
  return mapTogether(panes, async (pane, index) => {
    const take =
      'take' in pane ? pane.take : { display: steadyDisplay(pane.hz), maxFps: pane.maxFps };
    const { tracks, ...footage } = await record(shoot, take, box, (share) => {
      shares[index] = share;
      onProgress({ step, share: mean(shares) });
    });
    const film = { title: pane.title, box, fromMs, toMs, ...footage };
    if ('take' in pane) return { ...film, fps: pane.fps, speed: pane.speed };
    const speed = speedOf(base.tracks, tracks, Math.min(pane.hz, pane.maxFps ?? Infinity));
    return { ...film, fps: meanFps(film), speed };
  });
}

import type { CheckContext } from '../check/check.ts';
import { groupBy } from '../common/group-by.ts';
import { InputError } from '../common/input-error.ts';
import { formatList } from '../common/list.ts';
import { mean } from '../common/statistics.ts';
import { withBrowserSession } from '../game/browser-session.ts';
import { steadyDisplay } from '../game/display.ts';
import type { Game, Overlay } from '../game/game.ts';
import type { InputScript } from '../game/input.ts';
import { mapTogether } from '../game/together.ts';
import type { Problems } from '../game/traffic.ts';
import { GameStopped } from '../game/watchdog.ts';
import { findInput } from '../measure/find-input.ts';
import { type CheckOptions, EXPLORING } from '../measure/options.ts';
import { type Base, findBase, speedAgainst } from './base.ts';
import { type Film, meanFps, type PictureRates, spanOf } from './film.ts';
import { type PcRun, profileKeepingRuns } from './on-pc.ts';
import { isPlainRate, type Pane, type PcPane, pictureRatesFor, titleOf } from './pane.ts';
import { record } from './record.ts';
import type { Rerun } from './rerun.ts';

export interface ReplayOptions extends CheckOptions, Pick<Rerun, 'atMs' | 'seeds' | 'speeds'> {
  /** Where they are not those that its panes call for. */
  pictureRates?: PictureRates | undefined;
  /** What makes the fixed game of the original. A fixed pane needs it. */
  patch?: Overlay | undefined;
  /** Spares a pane its profile, if one has been made with the same options. */
  knownRun?: ((pane: PcPane) => PcRun | undefined) | undefined;
}

export interface FilmedGame {
  /** One for each pane. */
  films: Film[];
  /** What they were all played with, and for how long. */
  input: InputScript;
  seconds: number;
  /** What went wrong for the game at 60 Hz, and which local files stood in for outside ones. */
  problems: Problems;
  notes: string[];
}

/** A pane that is ready to film. Only one on a PC has its figures by then. */
interface Planned extends Pick<PcRun, 'settings'>, Partial<Pick<PcRun, 'fps' | 'speed'>> {
  pane: Pane;
  base: Base;
}

/** Plays a game once for each pane, on the same input, and keeps what it showed. */
export async function filmGame(
  game: Game,
  panes: Pane[],
  options: ReplayOptions,
  context: CheckContext,
): Promise<FilmedGame> {
  const sessionOptions = { ...options, ...context, task: 'replay' };
  const filming = withBrowserSession(
    game,
    sessionOptions,
    async (session, host): Promise<FilmedGame> => {
      const { input, seconds, play } = await findInput(session, options, (share) =>
        context.onProgress({ step: EXPLORING, share }),
      );
      const played = { ...options, input, seconds, play };
      const { atMs, probes, pictureRates = pictureRatesFor(panes) } = options;
      const setup = { ...spanOf(seconds, atMs), session, input, probes, pictureRates };
      const original = await findBase(setup, options.seeds);

      const planned: Planned[] = [];
      for (const alike of groupBy(panes, ({ isFixed }) => String(isFixed === true)).values()) {
        const base = alike[0].isFixed ? await fixedBase(original, options.patch) : original;
        planned.push(...(await plan(game, base, alike, played, context)));
      }
      planned.sort((a, b) => panes.indexOf(a.pane) - panes.indexOf(b.pane));
      const films = await filmPanes(planned, options, context);
      if (films.every(({ pictures }) => pictures.length === 0)) {
        throw new InputError(films[0]?.stopped ?? 'The game showed nothing.');
      }
      const { notes } = host.environment.outside;
      return { films, input, seconds, problems: original.problems, notes };
    },
  );
  return filming.catch((error: unknown) => {
    throw error instanceof GameStopped ? new InputError(error.message) : error;
  });
}

/** It has the random values of the original, and is framed as that is. */
async function fixedBase({ setup, seeds, box }: Base, overlay: Overlay | undefined): Promise<Base> {
  if (!overlay) throw new Error('A fixed pane needs a patch.');
  return { ...(await findBase({ ...setup, session: { ...setup.session, overlay } }, seeds)), box };
}

/** Filming costs more than most games do, so a PC repeats the frames that a profile timed. */
async function plan(
  game: Game,
  base: Base,
  panes: Pane[],
  options: ReplayOptions,
  context: CheckContext,
): Promise<Planned[]> {
  const planned: Planned[] = [];
  const untimed: PcPane[] = [];
  for (const pane of panes) {
    if ('hz' in pane) {
      const settings = { display: steadyDisplay(pane.hz), maxFps: pane.maxFps };
      planned.push({ pane, base, settings });
      continue;
    }
    const run = options.knownRun?.(pane);
    if (run) planned.push({ pane, base, ...run });
    else untimed.push(pane);
  }
  const { overlay, seeds } = base.setup.session;
  for (const alike of groupBy(untimed, ({ maxFps }) => String(maxFps)).values()) {
    const { result, runs } = await profileKeepingRuns(
      { ...game, overlay, seeds },
      { ...options, pcs: alike.map(({ pc }) => pc), maxFps: alike[0].maxFps },
      context,
    );
    for (const pane of alike) {
      const run = runs.get(pane.pc.id);
      if (!run) throw new InputError(result.pcs[0]?.unavailable ?? 'The game could not be timed.');
      planned.push({ pane, base, ...run });
    }
  }
  return planned;
}

function filmPanes(
  planned: Planned[],
  { ignore, speeds = [] }: ReplayOptions,
  { onProgress }: CheckContext,
): Promise<Film[]> {
  const step = `Filming ${formatList(planned.map(({ pane }) => titleOf(pane)))}`;
  const shares = planned.map(() => 0);
  return mapTogether(planned, async ({ pane, base, settings, fps = null, speed = null }, index) => {
    const { box, setup } = base;
    const { tracks, ...footage } = await record(setup, settings, box, (share) => {
      shares[index] = share;
      onProgress({ step, share: mean(shares) });
    });
    const film = { title: titleOf(pane), box, fromMs: setup.fromMs, toMs: setup.toMs, ...footage };
    if ('pc' in pane) return { ...film, fps, speed };
    const checked = isPlainRate(pane) ? speeds.find(({ hz }) => hz === pane.hz) : undefined;
    const frameRate = Math.min(pane.hz, pane.maxFps ?? Infinity);
    return {
      ...film,
      fps: meanFps(film),
      speed: checked?.speed ?? speedAgainst(base, tracks, frameRate, ignore),
    };
  });
}

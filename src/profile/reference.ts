import type { HostDiagnostics } from '../game/diagnostics.ts';
import { type Display, steadyDisplay } from '../game/display.ts';
import type { InputScript } from '../game/input.ts';
import { pagePlan } from '../game/plan.ts';
import { type BrowserSession, type Run as GameRun, withRun } from '../game/run.ts';
import { allOf } from '../game/together.ts';
import type { Problems } from '../game/traffic.ts';
import { type Hardware, NO_WORKLOAD, type Pc } from '../lab/machine.ts';
import { type Drawn, drawnSchema, type Track } from '../measure/instruments/drawn/track.ts';
import { nameOf } from '../measure/names.ts';
import { BASE_HZ, SLOWEST_HZ } from '../measure/rates.ts';
import { type GameSpeed, gameSpeed } from '../measure/speed/game-speed.ts';
import { type Run, toRun } from '../measure/speed/subjects.ts';
import { hasWarmedUp, warmUpTrial } from '../measure/speed/warm-up.ts';
import type { FollowSettings } from './page/follow.ts';
import script from './page/follow.ts?page-script';
import { type Seat, type Tapes, toPagePc } from './page/settings.ts';

/** A game's first frames compile scripts and shaders, which says nothing of how it plays. */
export const WARM_UP_MS = 500;
/** Phaser averages its last ten steps, so it takes that many to notice another PC. */
const SETTLING_FRAMES = 11;

/** What every run of one game has in common. */
export interface Stage {
  session: BrowserSession;
  input: InputScript;
  durationMs: number;
  probes: string[];
  /** Things whose name contains one of these do not count. */
  ignore: string[];
}

/** What a run that followed the game's drawing left behind. */
export interface Followed {
  run: Run;
  drawn: Drawn[];
  diagnostics: HostDiagnostics;
  problems: Problems;
}

/** How a game has to be run for its speed to be seen, and how it moves at 60 Hz with no load. */
export interface Reference extends Stage {
  /** No single thing could be followed. */
  pixels: boolean;
  base: Followed;
  /** The display on which each run starts, and when it leaves that for its PC. */
  display: Display;
  startMs: number;
  /** The game is slow at a low rate only for its first frames, which `display` gets over with. */
  startsSlowly: boolean;
}

type RunMode = Stage & Pick<Reference, 'pixels'>;

/** As in a check: where nothing moves, on the page that the first leads to, or else by pixels. */
export async function findReference(stage: Stage): Promise<Reference> {
  const display = steadyDisplay(BASE_HZ);
  const tryOn = async (runMode: RunMode): Promise<[RunMode, Followed, Followed]> => [
    runMode,
    ...(await allOf([follow(runMode, display), follow(runMode, steadyDisplay(SLOWEST_HZ))])),
  ];
  let [runMode, base, slow] = await tryOn({ ...stage, pixels: false });
  const isStill = ({ run }: Followed): boolean => !gameSpeed(run, run);
  const { leftFor } = base.diagnostics;
  if (isStill(base) && leftFor?.startsWith(`${new URL(stage.session.url).origin}/`)) {
    [runMode, base, slow] = await tryOn({
      ...runMode,
      session: { ...stage.session, url: leftFor },
    });
  }
  if (isStill(base)) {
    const byPixels = await tryOn({ ...runMode, pixels: true });
    if (!isStill(byPixels[1])) [runMode, base, slow] = byPixels;
  }

  const reference = { ...runMode, base, display, startMs: WARM_UP_MS, startsSlowly: false };
  const trial = warmUpTrial(base.run, [slow.run]);
  if (!trial || trial.fromMs > stage.durationMs / 2) return reference;
  const { hz, fromMs, ...leadIn } = trial;
  const settled = { ...(await follow(runMode, { ...steadyDisplay(hz), ...leadIn })).run, fromMs };
  const hasSettled = hasWarmedUp(base.run, [slow.run], settled) && gameSpeed(base.run, settled);
  if (!hasSettled) return reference;
  const startMs = Math.max(WARM_UP_MS, leadIn.leadInMs + (1000 * SETTLING_FRAMES) / BASE_HZ);
  return { ...reference, display: { ...display, ...leadIn }, startMs, startsSlowly: true };
}

/** A game brings its own costs and its own garbage, so only the PC's hardware counts. */
export function seatOn(
  { startMs }: Pick<Reference, 'startMs'>,
  pc: Hardware & Pick<Pc, 'id' | 'frameTimesMs'>,
  slowdown: number,
  maxFps?: number,
): Seat {
  return { pc: toPagePc({ ...pc, ...NO_WORKLOAD }), slowdown, startMs, maxFps };
}

/** How a game's frames came in a run. */
export interface Pacing {
  fps: number;
  /** Left out where they were the same throughout. */
  frameTimesMs?: number[];
}

/**
 * The game's own speed in `seat`. Following what is drawn costs more than drawing it, so work takes
 * the time that `tapes` give, and with none it is free.
 */
export async function speedIn(
  reference: Reference,
  seat: Seat,
  pacing: Pacing,
  tapes?: Tapes,
): Promise<GameSpeed | undefined> {
  const { base, display } = reference;
  if (!gameSpeed(base.run, base.run)) return undefined;
  const { run } = await follow(reference, display, { seat, tapes });
  return speedOf(reference, run, pacing);
}

/** The speed in a run that started as `reference` says, and then went on with `pacing`. */
export function speedOf(
  reference: Reference,
  run: Run,
  { fps, frameTimesMs }: Pacing,
): GameSpeed | undefined {
  const { base, startMs, durationMs, startsSlowly } = reference;
  const settlingMs = startsSlowly ? (1000 * SETTLING_FRAMES) / fps : 0;
  const fromMs = startMs + Math.min(settlingMs, (durationMs - startMs) / 2);
  return gameSpeed(base.run, { ...run, hz: fps, fromMs }, frameTimesMs);
}

function follow(
  runMode: RunMode,
  display: Display,
  settings: Omit<FollowSettings, 'drawn'> = {},
): Promise<Followed> {
  return withFollowed(runMode, { script, display, settings }, async (followed) => followed);
}

/** Plays the game to its end under a page script that calls `followDrawn`, and then calls `use`. */
export function withFollowed<Value>(
  { session, input, durationMs, probes, ignore, pixels }: RunMode,
  page: { script: string; display: Display; settings: object },
  use: (followed: Followed, run: GameRun) => Promise<Value>,
): Promise<Value> {
  const { script, display } = page;
  const settings: FollowSettings = { ...page.settings, drawn: { probes, pixels } };
  const isWanted = (track: Track): boolean => !ignore.some((text) => nameOf(track).includes(text));
  return withRun(session, { script, plan: pagePlan(display, { settings }), input }, async (run) => {
    await run.playUntil(durationMs);
    const drawn = await run.ask('drawn', drawnSchema);
    const diagnostics = await run.diagnostics();
    const tracks = drawn.flatMap((one) => one.tracks);
    const problems = { ...run.problems, dialogs: diagnostics.dialogs };
    return use({ run: toRun(display.hz, tracks, isWanted), drawn, diagnostics, problems }, run);
  });
}

import { steadyDisplay } from '../game/display.ts';
import type { SeedPlan } from '../game/plan.ts';
import type { Problems } from '../game/traffic.ts';
import type { Track } from '../measure/instruments/drawn/track.ts';
import { nameOf } from '../measure/names.ts';
import { BASE_HZ } from '../measure/rates.ts';
import { gameSpeed } from '../measure/speed/game-speed.ts';
import { toRun } from '../measure/speed/subjects.ts';
import type { Box } from './film.ts';
import { boxSchema } from './page/protocol.ts';
import { type FilmSetup, tracksOf, withFilmRun } from './record.ts';

/** A run at 60 Hz with no pictures, which finds what to film and what speeds are relative to. */
export interface Base {
  /** With the page to open, and the random values of this run. */
  setup: FilmSetup;
  box: Box;
  tracks: Track[];
  problems: Problems;
  /** The seed of each place that took random values, in turn. */
  seeds: number[];
}

/** `seeds` are those of an earlier run, of this game or of one that differs by a small edit. */
export async function findBase(setup: FilmSetup, seeds: number[] = []): Promise<Base> {
  const { leftFor, ...base } = await runBase(setup, seeds);
  // As in a check, a page that only leads to another stands for that one.
  const isOwnPage = leftFor?.startsWith(`${new URL(setup.session.url).origin}/`);
  if (!leftFor || !isOwnPage || speedAgainst(base, base.tracks, BASE_HZ) !== null) return base;
  return runBase({ ...setup, session: { ...setup.session, url: leftFor } }, seeds);
}

/** The game's speed in another run. Things whose names contain one of `ignore` do not count. */
export function speedAgainst(
  base: Base,
  tracks: Track[],
  frameRate: number,
  ignore: string[] = [],
): number | null {
  const isWanted = (track: Track): boolean => !ignore.some((text) => nameOf(track).includes(text));
  const runs = [toRun(BASE_HZ, base.tracks, isWanted), toRun(frameRate, tracks, isWanted)] as const;
  return gameSpeed(...runs)?.speed ?? null;
}

function runBase(setup: FilmSetup, inOrder: number[]): Promise<Base & { leftFor?: string }> {
  const seeded = (seeds: SeedPlan): FilmSetup => ({
    ...setup,
    session: { ...setup.session, seeds },
  });
  return withFilmRun(seeded({ inOrder }), { display: steadyDisplay(BASE_HZ) }, async (run) => {
    await run.playUntil(setup.toMs);
    const [box = { x: 0, y: 0, ...setup.input.viewport }] = await run.ask('box', boxSchema);
    const { leftFor, seeds: inPlaceOf = [] } = await run.diagnostics();
    const seeds = inPlaceOf.map(([, given]) => given);
    const tracks = await tracksOf(run);
    return { setup: seeded({ inPlaceOf }), box, tracks, problems: run.problems, seeds, leftFor };
  });
}

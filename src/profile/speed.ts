import { pagePlan } from '../game/plan.ts';
import { type Run, withRun } from '../game/run.ts';
import { drawnSchema, type Track } from '../measure/instruments/drawn/track.ts';
import { type GameSpeed, gameSpeed } from '../measure/speed/game-speed.ts';
import type { FrameSpan } from '../measure/speed/long-frames.ts';
import { toRun } from '../measure/speed/subjects.ts';
import { SETTLING_FRAMES } from '../measure/speed/warm-up.ts';
import type { FollowSettings } from './page/follow.ts';
import followScript from './page/follow.ts?page-script';
import type { Repeat } from './page/settings.ts';
import type { PreparedGame } from './prepare.ts';

/** How a game's frames came in a run. */
export interface Pacing {
  fps: number;
  /** Left out where they were the same throughout. */
  frames?: FrameSpan[];
}

/**
 * The game's own speed on a PC. Following what is drawn costs more than drawing it, so work takes the
 * time that it took in the run that is repeated.
 */
export async function speedIn(
  game: PreparedGame,
  repeat: Repeat,
  pacing: Pacing,
): Promise<GameSpeed | undefined> {
  if (!gameSpeed(game.drawn, game.drawn)) return undefined;
  return withTracks(game, followScript, repeat, async (tracks) => speedOf(game, tracks, pacing));
}

/** The speed in a run that started as `game` says, and then went on with `pacing`. */
export function speedOf(
  { drawn, startMs, durationMs, startsSlowly }: PreparedGame,
  tracks: Track[],
  { fps, frames }: Pacing,
): GameSpeed | undefined {
  const settlingMs = startsSlowly ? (1000 * SETTLING_FRAMES) / fps : 0;
  const fromMs = startMs + Math.min(settlingMs, (durationMs - startMs) / 2);
  return gameSpeed(drawn, { ...toRun(fps, tracks), fromMs }, frames);
}

/** Plays the game to its end under a page script that calls `followDrawn`, and then calls `use`. */
export function withTracks<Value>(
  { session, evidence: { input, probes }, display, durationMs, pixels }: PreparedGame,
  script: string,
  own: object,
  use: (tracks: Track[], run: Run) => Promise<Value>,
): Promise<Value> {
  const settings: Pick<FollowSettings, 'drawn'> = { ...own, drawn: { probes, pixels } };
  return withRun(session, { script, plan: pagePlan(display, { settings }), input }, async (run) => {
    await run.playUntil(durationMs);
    const drawn = await run.ask('drawn', drawnSchema);
    return use(
      drawn.flatMap(({ tracks }) => tracks),
      run,
    );
  });
}

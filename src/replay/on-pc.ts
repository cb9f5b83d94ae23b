import type { Game } from '../game/game.ts';
import type { ProfileOptions } from '../profile/pcs/options.ts';
import { type ProfileContext, profileGame } from '../profile/pcs/profile.ts';
import type { ProfileResult } from '../profile/pcs/result.ts';
import type { Film } from './film.ts';
import type { PaneSettings } from './record.ts';

/** A profile's run on one PC: how to repeat it, and what it measured. */
export interface PcRun extends Pick<Film, 'fps' | 'speed'> {
  settings: PaneSettings;
}

/** Profiles a game, and keeps each run by its PC's id. A PC on which none was made has none. */
export async function profileKeepingRuns(
  game: Game,
  options: ProfileOptions,
  context: ProfileContext,
): Promise<{ result: ProfileResult; runs: Map<string, PcRun> }> {
  const repeats = new Map<string, PaneSettings>();
  const result = await profileGame(game, options, {
    ...context,
    onRun: (id, { display, settings }) => repeats.set(id, { display, repeat: settings }),
  });
  const runs = new Map<string, PcRun>();
  for (const { machine, fps, gameSpeed } of result.pcs) {
    const settings = repeats.get(machine);
    if (settings) runs.set(machine, { settings, fps, speed: gameSpeed });
  }
  return { result, runs };
}

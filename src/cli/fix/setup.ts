import type { FixSetup } from '../../fix/checked-game.ts';
import { homeOf } from '../check/home.ts';
import type { Setup } from '../game/setup.ts';

/** A dev server has no folder, so its sources are looked for in the current one. */
export function fixSetupOf(setup: Setup): FixSetup {
  const { folder } = homeOf(setup.file, setup.game);
  const sourceFolder = setup.file || 'url' in setup.game ? folder : undefined;
  return { ...setup, folder, sourceFolder };
}

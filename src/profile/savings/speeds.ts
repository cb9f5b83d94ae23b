import { hardwareSchema } from '../../lab/machine.ts';
import type { Progress } from '../../measure/options.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { type GameSpeed, gameSpeed } from '../../measure/speed/game-speed.ts';
import { planFor } from '../page/settings.ts';
import type { PreparedGame } from '../prepare.ts';
import { speedIn } from '../speed.ts';
import type { CapSetting } from './result.ts';

/**
 * Following what a game draws costs more than drawing it, so speed is found apart from the CPU: on
 * virtual time, through the same `capFrames`, on a PC that keeps up with the real screen's rate.
 */
export async function findSpeeds(
  game: PreparedGame,
  refreshHz: number,
  settings: readonly CapSetting[],
  onProgress: (progress: Progress) => void,
): Promise<Map<CapSetting, GameSpeed | undefined>> {
  const pc = { ...hardwareSchema.parse({ name: 'This screen', refreshHz }), id: 'screen' };
  const speeds = new Map<CapSetting, GameSpeed | undefined>();
  for (const setting of settings) {
    onProgress({
      step: "Finding the game's speed under each cap",
      share: speeds.size / settings.length,
    });
    const maxFps = setting === 'uncapped' ? undefined : setting;
    const fps = Math.min(refreshHz, maxFps ?? Infinity);
    const isBase = refreshHz === BASE_HZ && maxFps === undefined;
    const speed = isBase
      ? gameSpeed(game.drawn, game.drawn)
      : await speedIn(game, { pcPlan: planFor(game, pc, 0, maxFps) }, { fps });
    speeds.set(setting, speed);
  }
  return speeds;
}

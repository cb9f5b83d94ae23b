import { hardwareSchema } from '../../lab/machine.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { type GameSpeed, gameSpeed } from '../../measure/speed/game-speed.ts';
import { findReference, type Stage, seatOn, speedIn } from '../reference.ts';
import type { CapSetting } from './result.ts';

// Following what a game draws costs more than drawing it, so speed is found apart from the CPU: on
// virtual time, through the same `capFrames`, on a PC that keeps up with the real screen's rate.

export interface Speeds {
  /** The address at which the game was found, which its first page may have led on to. */
  url: string;
  bySetting: Map<CapSetting, GameSpeed | undefined>;
  /** Under a low cap it is slow for its first frames, which the speeds leave out. */
  startsSlowly: boolean;
}

export async function findSpeeds(
  stage: Stage,
  refreshHz: number,
  settings: readonly CapSetting[],
  onProgress: (share: number) => void,
): Promise<Speeds> {
  onProgress(0);
  const reference = await findReference(stage);
  const pc = { ...hardwareSchema.parse({ name: 'This screen', refreshHz }), id: 'screen' };
  const bySetting: Speeds['bySetting'] = new Map();
  for (const setting of settings) {
    onProgress((bySetting.size + 1) / (settings.length + 1));
    const maxFps = setting === 'uncapped' ? undefined : setting;
    const fps = Math.min(refreshHz, maxFps ?? Infinity);
    const isBase = refreshHz === BASE_HZ && maxFps === undefined;
    const { run } = reference.base;
    const speed = isBase
      ? gameSpeed(run, run)
      : await speedIn(reference, seatOn(reference, pc, 0, maxFps), { fps });
    bySetting.set(setting, speed);
  }
  return { url: reference.session.url, bySetting, startsSlowly: reference.startsSlowly };
}

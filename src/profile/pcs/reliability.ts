import { brief } from '../../common/sizes.ts';
import { type Budgets, breachesOf } from '../../lab/budgets.ts';
import type { PcResult, Unreliability } from './result.ts';

/** What a profile has seen that speaks against its own figures. */
export interface Observations {
  /** Why the game is not known to have been played. */
  unplayed: string | undefined;
  /** The addresses of workers and frames that stayed on real time. */
  unslowed: string[];
  /** The frame rate that this computer really reached, where processor time would allow far more. */
  heldToFps: number | undefined;
}

export function unreliabilityOf(
  { fps, slowdown }: Pick<PcResult, 'fps' | 'slowdown'>,
  { unplayed, unslowed, heldToFps }: Observations,
): Unreliability | undefined {
  if (unplayed) return { reason: unplayed };
  if (unslowed.length > 0 && (slowdown ?? 0) > 1) {
    return { reason: 'Some of the game ran on real time, and was not slowed.' };
  }
  if (heldToFps === undefined || (fps ?? 0) <= heldToFps) return undefined;
  return { reason: `This computer really drew only ${brief(heldToFps)} FPS.`, fps: heldToFps };
}

/** Why budgets that a PC's figures meet are still not shown to hold, if they are not. */
export function whyUnproved(pc: PcResult, budgets: Budgets): string | undefined {
  const { unreliable, gameSpeed, unavailable } = pc;
  if (Object.keys(budgets).length === 0) return undefined;
  if (unreliable && unreliable.fps === undefined) return unreliable.reason;
  // A game in which nothing moves may be at its menu, where any budget would hold.
  if (gameSpeed === null) return unavailable ?? undefined;
  if (unreliable?.fps === undefined) return undefined;
  const atWorst = {
    gameSpeed,
    fps: unreliable.fps,
    onePercentLowFps: unreliable.fps,
    p99Ms: 1000 / unreliable.fps,
  };
  return breachesOf(atWorst, budgets).length > 0 ? unreliable.reason : undefined;
}

import type { Game } from '../game/game.ts';
import type { Acceptance } from '../game/project/schema.ts';
import type { LowRateFaults } from '../measure/low-rate-faults.ts';
import type { CheckOptions } from '../measure/options.ts';
import { BASE_HZ, SLOWEST_HZ } from '../measure/rates.ts';
import { isOffSpeed } from '../measure/speed/tolerance.ts';
import { type CheckContext, checkGame } from './check.ts';
import { matchAccepted, withAccepted } from './project/accept.ts';
import { withPaths } from './project/sources.ts';
import type { CheckResult, Finding, Line, RateSpeed } from './result.ts';

interface LowRateContext extends CheckContext {
  /** The lines that a project accepts, which then count as no fault, and its folder. */
  accept?: readonly Acceptance[] | undefined;
  folder?: string | undefined;
}

/** Checks a game for what goes wrong under 60 FPS, as a frame cap needs to know. */
export async function checkLowRates(
  game: Game,
  options: CheckOptions,
  context: LowRateContext,
): Promise<LowRateFaults<Line>> {
  const { accept = [], folder } = context;
  const result = await checkGame(game, options, { ...context, wantsRemainder: true });
  const lines = folder ? await withPaths(result.lines, game, folder) : result.lines;
  const { accepted, ...rest } = withAccepted({ ...result, lines }, matchAccepted(lines, accept));
  return { ...lowRateFaultsIn(rest), acceptedLines: accepted.length };
}

export function lowRateFaultsIn(result: CheckResult): Omit<LowRateFaults<Line>, 'acceptedLines'> {
  const lines = result.lines.filter((line) => line.status === 'confirmed' && showsAtLowRate(line));
  const hasFault =
    lines.length > 0 || result.findings.some((one) => showsAtLowRate(one) || mayPartAtLowRate(one));
  return { lines, fault: hasFault ? result.summary : undefined, unseen: whyUnseen(result) };
}

function showsAtLowRate({ rates }: { rates: RateSpeed[] }): boolean {
  const speed = rates.find(({ hz }) => hz === SLOWEST_HZ)?.speed ?? null;
  return speed === null || isOffSpeed(speed);
}

/** A game that goes another way is reported at one rate, and may do so at the others too. */
function mayPartAtLowRate({ difference, cause, hz }: Finding): boolean {
  return Boolean(difference) && !(cause === 'lost-presses' && hz > BASE_HZ);
}

/** A fault's verdict hides that the game was not seen whole, but its remainder does not. */
function whyUnseen({ verdict, summary, remainder, stopped }: CheckResult): string | undefined {
  if (verdict === 'inconclusive') return summary;
  return stopped ?? (remainder?.verdict === 'inconclusive' ? remainder.summary : undefined);
}

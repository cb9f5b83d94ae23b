import { groupBy } from '../common/group-by.ts';
import { sum } from '../common/statistics.ts';
import { DEFAULT_MODEL } from '../loop/models/index.ts';
import { SPEED_TOLERANCE } from './diagnoses/run-figures.ts';
import { toCode } from './exports/code.ts';
import { planLoop } from './loops.ts';
import { hasUnrecordedWorker, isRecorded } from './notes.ts';
import type { Result } from './simulate.ts';

/** Below this, a game is too jerky to play, whatever its speed. */
const PLAYABLE_FPS = 15;

export interface LoopAdvice {
  best: Result;
  /** Why that loop, and what it leaves to be done. Whole sentences. */
  reason: string;
  /** False if the loop has a fault there, or asks more of the user than to choose it. */
  isClean: boolean;
  /** Why each rival lost. Loops that lose for one reason share a sentence. */
  whyNot: string[];
}

/** Which loop to choose for one machine of a scoreboard, and why. */
export function adviceOn(machine: string, scoreboard: readonly Result[]): LoopAdvice | undefined {
  // A loop that waits for input is for another kind of program, however few its faults.
  const rows = scoreboard.filter((row) => row.machine === machine && row.model !== 'event');
  const best = bestOf(rows, scoreboard);
  if (!best) return undefined;
  const caveats = caveatsOn(best);
  return {
    best,
    reason: [reasonFor(best), ...caveats].join(' '),
    isClean: best.diagnoses.length + caveats.length === 0,
    whyNot: whyNot(best, rows, scoreboard),
  };
}

/** The `createLoop` call for the advised loop, with the fix that its reason names. */
export function advisedCode({ loop, options, diagnoses: [fault] }: Result): string {
  const plan = planLoop(fault?.remedy?.loop ?? loop, options, fault?.remedy?.options ?? {});
  return toCode(plan, fault && `${fault.title}: ${fault.fix}`);
}

/** The rows of each machine, in the order in which the machines first appear. */
export function byMachine(results: readonly Result[]): [Result, ...Result[]][] {
  return [...groupBy(results, ({ machine }) => machine).values()];
}

/**
 * Players have other machines too, so among loops with equally few faults here, the one with the
 * fewest anywhere wins.
 */
function bestOf(rows: readonly Result[], scoreboard: readonly Result[]): Result | undefined {
  return rows
    .filter((row) => !hasUnrecordedWorker(row))
    .sort(
      (a, b) =>
        Number(pointsElsewhere(a)) - Number(pointsElsewhere(b)) ||
        a.diagnoses.length - b.diagnoses.length ||
        Number(b.matchesReference) - Number(a.matchesReference) ||
        faultsAnywhere(a, scoreboard) - faultsAnywhere(b, scoreboard) ||
        Number(b.loop === DEFAULT_MODEL) - Number(a.loop === DEFAULT_MODEL),
    )[0];
}

function reasonFor({ diagnoses: [fault], fps }: Result): string {
  return fault
    ? `It has a fault here, but no loop is shown to do better. ${fault.detail} ${fault.fix}`
    : `It keeps the right speed at ${fpsText(fps)}, with the same results as the reference.`;
}

function caveatsOn({ model, fps, diagnoses }: Result): string[] {
  const isJerky = fps < PLAYABLE_FPS && diagnoses.length === 0;
  return [
    model === 'async' ? "Your game's updates must move to a worker, which has no DOM." : [],
    isJerky ? `${fpsText(fps)} is still too few to play.` : [],
  ].flat();
}

/** The default need only answer for faster loops. Any other choice must answer for them all. */
function whyNot(best: Result, rows: readonly Result[], scoreboard: readonly Result[]): string[] {
  const rivals = rows
    .filter((row) => row !== best)
    .filter(
      (row) =>
        best.loop !== DEFAULT_MODEL ||
        row.fps > best.fps * (1 + SPEED_TOLERANCE) ||
        row.diagnoses.length < best.diagnoses.length,
    )
    .sort((a, b) => b.fps - a.fps);
  return [...groupBy(rivals, (rival) => drawbackOf(rival, best, scoreboard))].map(
    ([drawback, losers]) =>
      `${losers.map(({ loop, fps }) => `${loop} (${fpsText(fps)})`).join(', ')}: ${drawback}.`,
  );
}

/** Advice must not name a loop whose own fix is to use another. */
function pointsElsewhere({ loop, diagnoses }: Result): boolean {
  return diagnoses.some(({ remedy }) => (remedy?.loop ?? loop) !== loop);
}

/** Recordings are left out, since they can show no fault of a worker. */
function faultsAnywhere({ loop }: Result, scoreboard: readonly Result[]): number {
  const rows = scoreboard.filter((row) => row.loop === loop && !isRecorded(row));
  return sum(rows.map(({ diagnoses }) => diagnoses.length));
}

function drawbackOf(rival: Result, best: Result, scoreboard: readonly Result[]): string {
  if (hasUnrecordedWorker(rival)) return 'a capture cannot show how its worker would run';
  const fault = rival.diagnoses.find(({ id }) => !best.diagnoses.some((own) => own.id === id));
  if (fault) return fault.title.replace(/^\p{Lu}/u, (initial) => initial.toLowerCase());
  if (faultsAnywhere(rival, scoreboard) > faultsAnywhere(best, scoreboard)) {
    return 'more faults on other PCs';
  }
  return rival.model === 'async'
    ? 'as good, but your updates must move to a worker'
    : 'as good, in these runs';
}

function fpsText(fps: number): string {
  return `${fps.toFixed(0)}\u00A0FPS`;
}

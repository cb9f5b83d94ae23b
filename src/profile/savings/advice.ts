import type { CheckResult, Line, RateSpeed } from '../../check/result.ts';
import { plural } from '../../check/wording.ts';
import { BASE_HZ, SLOWEST_HZ } from '../../measure/rates.ts';
import { holdsBack } from './costs.ts';
import type { SavingsAdvice, SavingsRow } from './result.ts';
import { describeSaving, formatGameSpeed, formatSaved, settingName } from './wording.ts';

/** Players do not notice less, and where frames happen to fall accounts for nearly as much. */
const SPEED_TOLERANCE = 0.05;
/** Below this few games are pleasant to play, whatever it saves. */
const PLAYABLE_FPS = 30;

/** What the advice needs of a check. */
export type Timing = Pick<
  CheckResult,
  'verdict' | 'summary' | 'lines' | 'findings' | 'remainder' | 'stopped'
>;

type Capped = SavingsRow & { setting: number };

export function isOffSpeed(speed: number): boolean {
  return Math.abs(speed - 1) > SPEED_TOLERANCE;
}

/** A fault that shows only on fast screens does not stand in the way of a cap. */
function hurtsUnderCap({ rates }: { rates: RateSpeed[] }): boolean {
  const speed = rates.find(({ hz }) => hz === SLOWEST_HZ)?.speed ?? null;
  return speed === null || isOffSpeed(speed);
}

export function linesToFix({ lines }: Timing): Line[] {
  return lines.filter((line) => line.status === 'confirmed' && hurtsUnderCap(line));
}

/** Why the game may not have been seen whole. A fault's verdict hides that, but not its remainder. */
function doubtIn({ verdict, summary, remainder, stopped }: Timing): string | undefined {
  if (verdict === 'inconclusive') return summary;
  return stopped ?? (remainder?.verdict === 'inconclusive' ? remainder.summary : undefined);
}

export function inconclusive(...reasons: string[]): SavingsAdvice {
  return { kind: 'inconclusive', title: 'No cap can be advised', reasons, use: null };
}

/** Advises a cap only if every round saw it save, and the whole game was seen to keep its speed. */
export function advise(rows: readonly SavingsRow[], timing: Timing, hz: number): SavingsAdvice {
  const free = rows.find(({ setting }) => setting === 'uncapped');
  const caps = rows.filter((row): row is Capped => row.setting !== 'uncapped');
  if (!free) throw new Error('There is no uncapped run to compare with.');

  const doubt = doubtIn(timing);
  const isPartlySlow = linesToFix(timing).length > 0 || timing.findings.some(hurtsUnderCap);
  const isSlowed = ({ setting, gameSpeed }: Capped): boolean =>
    setting < BASE_HZ && (isPartlySlow || (gameSpeed !== null && isOffSpeed(gameSpeed)));
  const isSafe = (row: Capped): boolean =>
    doubt === undefined && row.gameSpeed !== null && !isOffSpeed(row.gameSpeed) && !isSlowed(row);

  const slowest = caps.findLast(isSlowed);
  const obstacle = slowest ? describeSlowMotion(slowest, timing) : [];
  const useful = caps.filter((row) => isSafe(row) && row.cpuSaved !== undefined);
  const best = useful.findLast(({ setting }) => setting >= PLAYABLE_FPS) ?? useful[0];
  if (best) {
    const smoother = useful.findLast(({ setting }) => setting > best.setting);
    const isHeldUp = slowest !== undefined && slowest.setting < best.setting;
    const reasons = [...describeCap(free, best, smoother, hz), ...(isHeldUp ? obstacle : [])];
    const code = `import { capFrames } from 'looplab';\n\ncapFrames(${best.setting}); // before the game starts`;
    const use = { maxFps: best.setting, code };
    return { kind: 'cap', title: `Cap the game at ${best.setting} FPS`, reasons, use };
  }
  if (slowest) {
    const isWhole = !slowest.slowPart && isOffSpeed(slowest.gameSpeed ?? 1);
    const title = `A cap would put ${isWhole ? '' : 'part of '}the game in slow motion`;
    const prize = slowest.cpuSaved === undefined ? [] : [describeSaving(free, slowest)];
    return { kind: 'slow-motion', title, reasons: [...prize, ...obstacle], use: null };
  }
  if (doubt !== undefined || caps.some(({ gameSpeed }) => gameSpeed === null)) {
    const why = doubt ?? 'Too little moved to be compared.';
    return inconclusive("The game's speed under a cap was not seen.", why);
  }
  const reasons = [describeNoSaving(free, caps)];
  return { kind: 'no-saving', title: 'No cap was seen to be worth it', reasons, use: null };
}

function describeCap(
  free: SavingsRow,
  best: Capped,
  smoother: Capped | undefined,
  hz: number,
): string[] {
  const isEven = ({ setting }: Capped): boolean => hz % setting === 0;
  return [
    `${describeSaving(free, best)} The game keeps its speed under it.`,
    !isEven(best) &&
      `${best.setting} does not divide this screen's ${hz} Hz, so frames come unevenly on it.`,
    smoother !== undefined &&
      `If that looks too choppy, a ${settingName(smoother.setting)} saves ${formatSaved(smoother)}${isEven(smoother) ? '' : `, with uneven frames at ${hz} Hz`}.`,
  ].filter((reason) => reason !== false);
}

function describeSlowMotion({ setting, gameSpeed, slowPart }: Capped, timing: Timing): string[] {
  const count = linesToFix(timing).length;
  return [
    gameSpeed !== null && isOffSpeed(gameSpeed)
      ? `Under a ${settingName(setting)} the ${slowPart ?? 'game'} runs at ${formatGameSpeed(gameSpeed)} its speed${slowPart ? ', and the rest of the game does not slow with it' : ''}.`
      : `Under a cap below ${BASE_HZ} FPS, parts of the game change their speed.`,
    count > 0
      ? `Fix ${count === 1 ? 'the line' : `the ${plural(count, 'line')}`} below first.`
      : `No line could be named, so make its movement follow the time between frames first.${timing.verdict === 'dependent' ? ` ${timing.summary}` : ''}`,
  ];
}

function describeNoSaving(free: SavingsRow, caps: Capped[]): string {
  if (free.fps < 1) {
    return "The game's page asks for no animation frames, and a cap holds back nothing else. It may run on timers or in a worker.";
  }
  if (!caps.some(({ setting }) => holdsBack(setting, free.fps))) {
    return `The game runs at ${free.fps.toFixed(0)} FPS here with no cap, so these caps hold nothing back. Try a lower one, or a faster computer.`;
  }
  return caps.some(({ cpuSaved }) => cpuSaved !== undefined)
    ? `The caps that save CPU leave the game faster than it is at ${BASE_HZ} Hz. Try a cap of ${BASE_HZ}.`
    : 'No cap was cheaper in every round. If other programs were busy, close them and measure again.';
}

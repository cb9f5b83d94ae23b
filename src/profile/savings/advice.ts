import type { LowRateFaults } from '../../measure/low-rate-faults.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { isOffSpeed } from '../../measure/speed/tolerance.ts';
import { holdsBack } from './costs.ts';
import type { SavingsAdvice, SavingsRow } from './result.ts';
import { describeSaving, formatGameSpeed, formatSaved, settingName } from './wording.ts';

/** Below this few games are pleasant to play, whatever it saves. */
const PLAYABLE_FPS = 30;

/** What the rounds ran under. */
export interface RoundConditions {
  /** The screen's rate, and that of the page's own `lockFrames`. */
  hz: number;
  lockRate?: number | undefined;
}

type CappedRow = SavingsRow & { setting: number };

export function inconclusive(...reasons: string[]): SavingsAdvice {
  return { kind: 'inconclusive', title: 'No cap can be advised', reasons, use: null };
}

/** Advises a cap only if every round saw it save, and the whole game was seen to keep its speed. */
export function advise(
  rows: readonly SavingsRow[],
  faults: LowRateFaults,
  { hz, lockRate }: RoundConditions,
): SavingsAdvice {
  const free = rows.find(({ setting }) => setting === 'uncapped');
  const caps = rows.filter((row): row is CappedRow => row.setting !== 'uncapped');
  if (!free) throw new Error('There is no uncapped run to compare with.');

  const { unseen, fault } = faults;
  const isSlowed = ({ setting, gameSpeed }: CappedRow): boolean =>
    setting < BASE_HZ && (fault !== undefined || isOffSpeed(gameSpeed));
  const isSafe = (row: CappedRow): boolean =>
    unseen === undefined && row.gameSpeed !== null && !isOffSpeed(row.gameSpeed) && !isSlowed(row);

  const slowest = caps.findLast(isSlowed);
  const obstacle = slowest ? describeSlowMotion(slowest, faults) : [];
  const useful = caps.filter((row) => isSafe(row) && row.cpuSaved !== undefined);
  const best = useful.findLast(({ setting }) => setting >= PLAYABLE_FPS) ?? useful[0];
  if (best) {
    const smoother = useful.findLast(({ setting }) => setting > best.setting);
    const isHeldUp = slowest !== undefined && slowest.setting < best.setting;
    const reasons = [
      ...describeCap(free, best, smoother, hz),
      ...(isHeldUp ? obstacle : []),
      ...describeLock(lockRate, caps),
    ];
    const code = `import { capFrames } from 'looplab';\n\ncapFrames(${best.setting}); // before the game starts`;
    const use = { maxFps: best.setting, code };
    return { kind: 'cap', title: `Cap the game at ${best.setting} FPS`, reasons, use };
  }
  if (slowest) {
    const isWhole = !slowest.slowPart && isOffSpeed(slowest.gameSpeed);
    const title = `A cap would put ${isWhole ? '' : 'part of '}the game in slow motion`;
    const prize = slowest.cpuSaved === undefined ? [] : [describeSaving(free, slowest)];
    return { kind: 'slow-motion', title, reasons: [...prize, ...obstacle], use: null };
  }
  if (unseen !== undefined || caps.some(({ gameSpeed }) => gameSpeed === null)) {
    const why = unseen ?? 'Too little moved to be compared.';
    return inconclusive("The game's speed under a cap was not seen.", why);
  }
  const reasons = lockRate ? describeLock(lockRate, caps) : [describeNoSaving(free, caps)];
  return { kind: 'no-saving', title: 'No cap was seen to be worth it', reasons, use: null };
}

function describeCap(
  free: SavingsRow,
  best: CappedRow,
  smoother: CappedRow | undefined,
  hz: number,
): string[] {
  const isEven = ({ setting }: CappedRow): boolean => hz % setting === 0;
  return [
    `${describeSaving(free, best)} The game keeps its speed under it.`,
    !isEven(best) &&
      `${best.setting} does not divide this screen's ${hz} Hz, so frames come unevenly on it.`,
    smoother !== undefined &&
      `If that looks too choppy, a ${settingName(smoother.setting)} saves ${formatSaved(smoother)}${isEven(smoother) ? '' : `, with uneven frames at ${hz} Hz`}.`,
  ].filter((reason) => reason !== false);
}

function describeSlowMotion(
  { setting, gameSpeed, slowPart }: CappedRow,
  { lines, fault }: LowRateFaults,
): string[] {
  const count = lines.length;
  return [
    isOffSpeed(gameSpeed)
      ? `Under a ${settingName(setting)} the ${slowPart ?? 'game'} runs at ${formatGameSpeed(gameSpeed)} its speed${slowPart ? ', and the rest of the game does not slow with it' : ''}.`
      : `Under a cap below ${BASE_HZ} FPS, parts of the game behave differently.`,
    count > 0
      ? `Fix ${count === 1 ? 'the line' : `the ${count} lines`} below first: looplab fix writes the patch.`
      : `${fault ?? 'No line could be named.'} Make the game follow the time between frames first.`,
  ];
}

function describeLock(rate: number | undefined, caps: CappedRow[]): string[] {
  if (rate === undefined) return [];
  const lock = `The page is under lockFrames(${rate}), so it updates and draws ${rate} times a second under any cap.`;
  return caps.some(({ setting }) => setting < rate)
    ? [
        `${lock} A cap saves none of that work, and a cap under ${rate} only spares the browser some painting. To save more, update on a fixed step and draw once a frame, as createLoop does.`,
      ]
    : [`${lock} The lock already skips the other refreshes, so these caps can save nothing.`];
}

function describeNoSaving(free: SavingsRow, caps: CappedRow[]): string {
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

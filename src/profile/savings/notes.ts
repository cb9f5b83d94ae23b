import type { InputScript } from '../../game/input.ts';
import type { LowRateFaults } from '../../measure/low-rate-faults.ts';
import type { PreparedGame } from '../prepare.ts';
import { holdsBack } from './costs.ts';
import { SETTLE_SECONDS } from './options.ts';
import type { SavingsRow } from './result.ts';
import type { Screen } from './screen.ts';

/** All that a reader may need warning of. */
export interface SavingsFacts {
  rows: readonly SavingsRow[];
  runs: readonly { triedToLeave: boolean }[];
  screen: Screen;
  prepared: PreparedGame;
  faults: LowRateFaults;
  seconds: number;
}

export function describeMethod(
  { rounds, seconds }: { rounds: number; seconds: number },
  { viewport }: InputScript,
  { hz }: Screen,
): string {
  return `FPS and CPU were measured here, at ${viewport.width}x${viewport.height} and ${hz} Hz: the median of ${rounds} rounds of ${seconds - SETTLE_SECONDS} s, with their range. Game speed was simulated, and is relative to 60 Hz with no cap.`;
}

export function notesOn({ rows, runs, screen, prepared, faults, seconds }: SavingsFacts): string[] {
  const { input, explored, play } = prepared.evidence;
  const freeFps = rows.find(({ setting }) => setting === 'uncapped')?.fps ?? 0;
  const steps = explored?.steps ?? [];
  return [
    play?.kind === 'watched' && play.summary,
    steps.length > 0 && `It played by itself: ${steps.join('. ')}.`,
    faults.acceptedLines > 0 &&
      `The project accepts some faulty lines, whose effect a cap may change.`,
    (input.events.at(-1)?.atMs ?? 0) > seconds * 1000 &&
      `Each run ended after ${seconds} s, before its input did.`,
    !screen.hasGpu &&
      "The browser drew with no GPU, so the CPU figures include drawing that a player's GPU would do.",
    freeFps === 0 &&
      "FPS is unavailable: only animation frames are counted, and the game's page asked for none.",
    freeFps >= 1 &&
      holdsBack(freeFps, screen.hz) &&
      `With no cap the game reached only ${freeFps.toFixed(0)} FPS here. Game speeds are those on a computer that keeps up with each cap.`,
    prepared.startsSlowly &&
      'Under a cap below 60 FPS the game is slow while it starts, and game speeds leave that out. Phaser does this for 120 frames, unless it is given fps: { smoothStep: false }.',
    runs.some(({ triedToLeave }) => triedToLeave) &&
      'The page tried to reload or to leave, and was kept where it was. If that was the end of the game, script input that plays for longer.',
  ].filter((note) => note !== false);
}

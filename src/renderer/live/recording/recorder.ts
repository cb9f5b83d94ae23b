import { effect, signal } from '@preact/signals';
import { count } from '../../../common/sizes.ts';
import { notify } from '../../ui/notices.ts';
import { saveText } from '../../ui/saving.ts';
import { editWithNotice, undoable } from '../../undo/history.ts';
import { claimSlot } from './slots.ts';
import { type Label, MAX_FRAMES, Tape } from './tape.ts';
import { TapeKeeper } from './tape-keeper.ts';

/** The most that a kill can lose. */
const KEEP_EVERY_MS = 1000;

/** It stays, stopped, after a cancelled or failed save, and after a reload or a quit. */
export const recording = undoable(
  signal<{ tape: Tape; isRunning: boolean } | undefined>(undefined),
  (next, discarded) =>
    discarded && next !== discarded ? 'Save or discard the newer recording first.' : undefined,
);
/** Its length, as of the last time that it was kept. */
export const recordedMs = signal(0);

/** Brings back a recording that was never saved, and keeps each new one as it grows. */
export async function keepRecordings(): Promise<void> {
  const keeper = new TapeKeeper(await claimSlot());
  const unsaved = await keeper.load();
  if (unsaved?.frameTimesMs.length) {
    recording.value = { tape: unsaved, isRunning: false };
    notify('Your last recording was never saved. Save it or discard it on Live.');
  }
  const keep = (): void => {
    const tape = recording.peek()?.tape;
    recordedMs.value = tape?.durationMs ?? 0;
    void keeper.save(tape);
  };
  const keepIfGrown = (): void => {
    if (recordedMs.peek() !== (recording.peek()?.tape.durationMs ?? 0)) keep();
  };
  addEventListener('pagehide', keepIfGrown);
  effect(() => {
    const isRunning = recording.value?.isRunning;
    keep();
    if (!isRunning) return undefined;
    const timer = setInterval(keepIfGrown, KEEP_EVERY_MS);
    return () => clearInterval(timer);
  });
}

export function startRecording(): void {
  recording.value = { tape: new Tape(), isRunning: true };
}

export function recordFrame(rawDeltaMs: number, label: Label): void {
  const current = recording.peek();
  if (!current?.isRunning || rawDeltaMs <= 0) return;
  const { tape } = current;
  tape.add(rawDeltaMs, label);
  if (tape.frameTimesMs.length < MAX_FRAMES) return;
  recording.value = { tape, isRunning: false };
  notify('The recording has reached its limit of a million frames, and is ready to save.');
}

export function discardRecording(): void {
  editWithNotice('Discarded the recording.', () => {
    recording.value = undefined;
  });
}

export async function saveRecording(): Promise<void> {
  const tape = recording.peek()?.tape;
  if (!tape) return;
  const frames = tape.frameTimesMs.length;
  recording.value = frames > 0 ? { tape, isRunning: false } : undefined;
  if (frames === 0) {
    notify('No frames were drawn one after another, so there is nothing to save.');
  } else if (await saveText('looplab-recording.csv', () => tape.write())) {
    notify(`Drop it on the window to replay its ${count(frames)} frames under any loop.`);
    if (recording.peek()?.tape === tape) recording.value = undefined;
  }
}

import { effect, signal } from '@preact/signals';
import { count } from '../../../common/sizes.ts';
import { notify } from '../../ui/notices.ts';
import { saveText } from '../../ui/saving.ts';
import { editWithNotice, undoable } from '../../undo/history.ts';
import { FrameLog, MAX_FRAMES, type RunLabel } from './frame-log.ts';
import { FrameLogStore } from './frame-log-store.ts';
import { claimSlot } from './slots.ts';

/** The most that a kill can lose. */
const KEEP_EVERY_MS = 1000;

/** It stays, stopped, after a cancelled or failed save, and after a reload or a quit. */
export const recording = undoable(
  signal<{ log: FrameLog; isRunning: boolean } | undefined>(undefined),
  (next, discarded) =>
    discarded && next !== discarded ? 'Save or discard the newer recording first.' : undefined,
);
/** Its length, as of the last time that it was kept. */
export const recordedMs = signal(0);

/** Brings back a recording that was never saved, and keeps each new one as it grows. */
export async function keepRecordings(): Promise<void> {
  const store = new FrameLogStore(await claimSlot());
  const unsaved = await store.load();
  if (unsaved?.frameTimesMs.length) {
    recording.value = { log: unsaved, isRunning: false };
    notify('Your last recording was never saved. Save it or discard it on Live.');
  }
  const keep = (): void => {
    const log = recording.peek()?.log;
    recordedMs.value = log?.durationMs ?? 0;
    void store.save(log);
  };
  const keepIfGrown = (): void => {
    if (recordedMs.peek() !== (recording.peek()?.log.durationMs ?? 0)) keep();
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
  recording.value = { log: new FrameLog(), isRunning: true };
}

export function recordFrame(rawDeltaMs: number, label: RunLabel): void {
  const current = recording.peek();
  if (!current?.isRunning || rawDeltaMs <= 0) return;
  const { log } = current;
  log.add(rawDeltaMs, label);
  if (log.frameTimesMs.length < MAX_FRAMES) return;
  recording.value = { log, isRunning: false };
  notify('The recording has reached its limit of a million frames, and is ready to save.');
}

export function discardRecording(): void {
  editWithNotice('Discarded the recording.', () => {
    recording.value = undefined;
  });
}

export async function saveRecording(): Promise<void> {
  const log = recording.peek()?.log;
  if (!log) return;
  const frames = log.frameTimesMs.length;
  recording.value = frames > 0 ? { log, isRunning: false } : undefined;
  if (frames === 0) {
    notify('No frames were drawn one after another, so there is nothing to save.');
  } else if (await saveText('looplab-recording.csv', () => log.write())) {
    notify(`Drop it on the window to replay its ${count(frames)} frames under any loop.`);
    if (recording.peek()?.log === log) recording.value = undefined;
  }
}

import { signal } from '@preact/signals';
import { writeRecording } from '../../captures/formats/recording.ts';
import { count } from '../../common/sizes.ts';
import { notify } from '../ui/notices.ts';
import { saveText } from '../ui/saving.ts';
import { live } from './state.ts';

/** Over four hours at 60 FPS. */
const MAX_FRAMES = 1_000_000;

/** `unsaved` keeps the frames after a cancelled or failed save. */
export const recorder = signal<'idle' | 'recording' | 'unsaved'>('idle');

let frameTimesMs: number[] = [];

export function startRecording(): void {
  frameTimesMs = [];
  recorder.value = 'recording';
}

export function recordFrame(rawDeltaMs: number): void {
  if (recorder.peek() !== 'recording' || rawDeltaMs <= 0) return;
  if (frameTimesMs.push(rawDeltaMs) < MAX_FRAMES) return;
  recorder.value = 'unsaved';
  notify('The recording has reached its limit of a million frames, and is ready to save.');
}

export function discardRecording(): void {
  frameTimesMs = [];
  recorder.value = 'idle';
}

export async function saveRecording(): Promise<void> {
  if (frameTimesMs.length === 0) {
    notify('No frames were drawn, so there is nothing to save.');
    discardRecording();
    return;
  }
  recorder.value = 'unsaved';
  const { scene, model, pacer } = live.peek();
  const text = (): string => writeRecording(frameTimesMs, { scene, model, pacer });
  if (!(await saveText('looplab-recording.csv', text))) return;
  notify(
    `Drop it on the window to replay its ${count(frameTimesMs.length)} frames under any loop.`,
  );
  discardRecording();
}

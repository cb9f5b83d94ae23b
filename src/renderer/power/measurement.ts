import { effect, signal } from '@preact/signals';
import { messageOf } from '../../common/input-error.ts';
import { live } from '../live/state.ts';
import { notify } from '../ui/notices.ts';
import { hidden } from './machine.ts';
import type { PowerScene } from './scene.ts';
import { measuring } from './settings.ts';

interface MeasurementProgress {
  label: string;
  /** From 0 to 1. */
  share: number;
}

/** What a measurement can use while it runs. */
export interface Measurement {
  scene: PowerScene;
  signal: AbortSignal;
  /** Rejects once the measurement is stopped. */
  wait(ms: number): Promise<void>;
  report(label: string, share: number): void;
}

const CANCELLED = 'cancelled';

/** Set while a measurement runs. Only one does at a time, since each would spoil the other. */
export const progress = signal<MeasurementProgress | undefined>(undefined);

let running: AbortController | undefined;

/** Runs `work` with the scene under its control. Gives nothing if it was stopped or it failed. */
export async function measure<Result>(
  scene: PowerScene,
  work: (measurement: Measurement) => Promise<Result>,
): Promise<Result | undefined> {
  if (running) return undefined;
  const controller = new AbortController();
  const { signal } = controller;
  running = controller;
  measuring.value = true;
  abortIfDisturbed(controller);
  const report = (label: string, share: number): void => {
    progress.value = { label, share };
  };
  try {
    return await work({ scene, signal, report, wait: (ms) => wait(ms, signal) });
  } catch (error) {
    if (error !== CANCELLED) notify(`The measurement stopped: ${messageOf(error)}`, 'error');
    return undefined;
  } finally {
    controller.abort(CANCELLED);
    running = progress.value = scene.override.value = undefined;
    measuring.value = false;
  }
}

export function cancelMeasurement(): void {
  running?.abort(CANCELLED);
}

/** Ends a measurement that the user did not mean to end, and tells them why. */
export function stopMeasurement(reason: string): void {
  running?.abort(reason);
}

/** Each changes what a frame costs, so figures from before and after could not be compared. */
function abortIfDisturbed(controller: AbortController): void {
  const { signal } = controller;
  const settings = live.peek();
  const stopWatching = effect(() => {
    if (live.value !== settings) controller.abort('the settings of Live changed.');
    if (hidden.value) controller.abort('the window was hidden.');
  });
  signal.addEventListener('abort', stopWatching);
  window.addEventListener('resize', () => controller.abort('the window changed size.'), { signal });
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    // A timer that outlives its measurement resolves nothing, so it is left to run out.
    setTimeout(resolve, ms);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

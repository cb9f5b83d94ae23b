import { computed, signal } from '@preact/signals';
import type { Progress } from '../../check/options.ts';
import type { CheckResult } from '../../check/result.ts';
import type { InputScript } from '../../game/input.ts';

export type Activity = ({ kind: 'checking' } & Progress) | { kind: 'playing' | 'recording' };

/** A path, an address or a sample, as it stands in the field. */
export const targetText = signal('');
/** File managers put quotes around a copied path. */
export const target = computed(() => targetText.value.trim().replace(/^"(.*)"$/, '$1'));

export const presses = signal('');
export const probe = signal('');
export const ignore = signal('');
export const seconds = signal<number | null>(null);
export const playHz = signal(144);
export const playMachineId = signal('');

// Trust and recordings belong to one game, and must not carry over to the next.
const trustedTarget = signal<string | undefined>(undefined);
const recordings = signal<ReadonlyMap<string, InputScript | undefined>>(new Map());

export const allowNetwork = computed(() => trustedTarget.value === target.value);
export const recording = computed(() => recordings.value.get(target.value));

export function setAllowNetwork(allowed: boolean): void {
  trustedTarget.value = allowed ? target.value : undefined;
}

export function setRecording(script: InputScript | undefined, game: string = target.value): void {
  recordings.value = new Map(recordings.value).set(game, script);
}

export const activity = signal<Activity | undefined>(undefined);
export const result = signal<CheckResult | undefined>(undefined);
/** Why the last thing that the user asked for could not be done. */
export const failure = signal<string | undefined>(undefined);

import { signal } from '@preact/signals';
import { isSandboxed } from '../../bridge/sandbox.ts';
import { runProgress, stopGame } from '../../bridge/your-game.ts';
import { messageOf } from '../../common/input-error.ts';
import type { Progress } from '../../measure/options.ts';
import { call, isDesktop, subscribe } from '../platform/desktop.ts';

// One game runs at a time, whichever view or button started it.

export type Activity =
  ({ kind: 'running'; title: string } & Progress) | { kind: 'playing' | 'recording' };

export const activity = signal<Activity | undefined>(undefined);
/** Why the last thing that the user asked for could not be done. */
export const failure = signal<string | undefined>(undefined);
/** Then a game runs only when a button is pressed, under the warning. */
export const isSandboxOff = isDesktop && !(await call(isSandboxed, undefined));

subscribe(runProgress, (progress) => {
  if (activity.value?.kind === 'running') activity.value = { ...activity.value, ...progress };
});

let latest = new AbortController();

/** Shows `next` while `work` runs. Its signal aborts on a stop, or when a newer one takes over. */
export async function during(
  next: Activity,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  latest.abort();
  const turn = new AbortController();
  latest = turn;
  failure.value = undefined;
  activity.value = next;
  try {
    await work(turn.signal);
  } catch (error) {
    if (!turn.signal.aborted) failure.value = messageOf(error);
  }
  if (turn === latest) activity.value = undefined;
}

export function stop(): void {
  if (!activity.peek()) return;
  latest.abort();
  void call(stopGame, undefined);
}

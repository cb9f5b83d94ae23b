import type { PowerSaveBlocker } from 'electron';

/** Far longer than the wait between a loop's frames, and far shorter than any wait for sleep. */
export const REVIEW_MS = 5000;

/**
 * App Nap stretches a hidden macOS app's timers to seconds. A loop that ticks while hidden lives on
 * our timers, so this holds App Nap off for as long as they keep coming. Call the result at each.
 */
export function appNapBlocker(
  blocker: Pick<PowerSaveBlocker, 'start' | 'stop'>,
  isWanted: () => boolean,
): () => void {
  let isWatching = false;
  let hadTimer = false;
  let held: number | undefined;

  const review = (): void => {
    // It keeps the whole computer from idle sleep too, so it is never held without need.
    if (hadTimer && isWanted()) held ??= blocker.start('prevent-app-suspension');
    else if (held !== undefined) {
      blocker.stop(held);
      held = undefined;
    }
    isWatching = hadTimer;
    hadTimer = false;
    if (isWatching) setTimeout(review, REVIEW_MS);
  };
  return () => {
    hadTimer = true;
    if (!isWatching) review();
  };
}

import { setTimeout as delay } from 'node:timers/promises';
import { InputError, messageOf } from '../common/input-error.ts';
import { BrowserLost, type Devtools } from './browser.ts';

/** The page answers twice a second, unless the game is making its music or compiling shaders. */
const LEAST_TIMEOUT_MS = 15_000;
/** A hang costs this share of a time limit, so whoever allows more time gets a longer one too. */
const TIMEOUT_SHARE = 1 / 6;
const TICK_MS = 500;
const BROWSER_SILENCE_MS = 5000;

/** The game cannot be run to the end. The message says why, in a sentence for the user. */
export class GameStopped extends Error {
  override name = 'GameStopped';
}

export type Await = <Value>(work: Promise<Value>) => Promise<Value>;

/** How long a page may be silent, in work that has this time limit. */
export function hangTimeoutFor(timeoutSeconds: number): number {
  return Math.max(LEAST_TIMEOUT_MS, 1000 * Math.round(timeoutSeconds * TIMEOUT_SHARE));
}

/** Returns a function that waits for the page, unless it hangs or crashes or the check ends. */
export function watchdog(
  devtools: Devtools,
  signal: AbortSignal,
  timeoutMs: number = LEAST_TIMEOUT_MS,
): Await {
  const crash = new AbortController();
  devtools.on('Inspector.targetCrashed', () => {
    crash.abort(new GameStopped('The game crashed its page. It may have run out of memory.'));
  });
  const ended = AbortSignal.any([signal, crash.signal]);
  const hang = `The game did not answer for ${timeoutMs / 1000} s. It may be stuck in an endless loop.`;

  return (work) => {
    let release = (): void => undefined;
    const stopped = new Promise<never>((_, reject) => {
      const stop = (): void => reject(ended.reason);
      // Counted in ticks, so that time which this process spends on a large script is not the game's.
      let silentMs = 0;
      const timer = setInterval(() => {
        silentMs += TICK_MS;
        if (silentMs >= timeoutMs) reject(new GameStopped(hang));
      }, TICK_MS);
      ended.addEventListener('abort', stop);
      if (ended.aborted) stop();
      release = (): void => {
        clearInterval(timer);
        ended.removeEventListener('abort', stop);
      };
    });
    const explained = work.catch((error: unknown) => {
      if (error instanceof InputError) throw error;
      const reason = messageOf(error).split('\n')[0];
      throw new GameStopped(`The game's page closed, left or broke during the check (${reason}).`);
    });
    return Promise.race([stopped, explained])
      .finally(release)
      .catch(async (error: unknown) => {
        const blamesGame = error instanceof GameStopped && !ended.aborted;
        throw blamesGame && (await isLost(devtools)) ? new BrowserLost() : error;
      });
  };
}

/** The browser answers this by itself, whatever the game is doing. A game cannot close its page. */
function isLost(devtools: Devtools): Promise<boolean> {
  const answer = devtools.send('Browser.getVersion').then(
    () => false,
    () => true,
  );
  return Promise.race([answer, delay(BROWSER_SILENCE_MS, true, { ref: false })]);
}

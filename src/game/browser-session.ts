import type { Launch } from './browser.ts';
import type { Hosting } from './environment.ts';
import type { Game } from './game.ts';
import { type Host, hostGame } from './host.ts';
import type { BrowserSession } from './run.ts';
import { GameStopped, hangTimeoutFor } from './watchdog.ts';

export interface SessionOptions {
  /** What the user knows the work as, such as "check". */
  task: string;
  launch: Launch;
  allowNetwork: boolean;
  hosting?: Hosting | undefined;
  /** After this, the session's signal stops every run with a `GameStopped`. */
  timeoutSeconds: number;
  signal?: AbortSignal | undefined;
}

/** Serves a game and starts a browser for it, and ends both once `use` is done. */
export async function withBrowserSession<Value>(
  game: Game,
  options: SessionOptions,
  use: (session: BrowserSession, host: Host) => Promise<Value>,
): Promise<Value> {
  const { task, launch, allowNetwork, timeoutSeconds } = options;
  const host = await hostGame(game, allowNetwork, options.hosting);
  const limit = new AbortController();
  const tooLong = `The ${task} passed its time limit of ${timeoutSeconds} s. Allow it more, or try fewer seconds of game time.`;
  const timer = setTimeout(() => limit.abort(new GameStopped(tooLong)), timeoutSeconds * 1000);
  try {
    const browser = await launch(host.fence);
    const signal = AbortSignal.any([limit.signal, options.signal ?? limit.signal]);
    const session = {
      browser,
      seeds: game.seeds,
      url: host.url,
      overlay: game.overlay,
      environment: host.environment,
      isFenced: host.fence !== undefined,
      signal,
      hangTimeoutMs: hangTimeoutFor(timeoutSeconds),
    };
    return await use(session, host).finally(() => browser.close());
  } finally {
    clearTimeout(timer);
    host.close();
  }
}

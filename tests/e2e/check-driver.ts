// Checks the pages of games/ in one browser. Vite loads this file, since it needs page scripts built.
import { checkGame } from '../../src/check/check.ts';
import type { CheckResult } from '../../src/check/result.ts';
import { launchChromium } from '../../src/cli/game/chromium.ts';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import { hostGame } from '../../src/game/host.ts';
import { NO_INPUT, parseActions } from '../../src/game/input.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../src/measure/options.ts';

export type Checker = Awaited<ReturnType<typeof openChecker>>;

export async function openChecker(folder: string) {
  const host = await hostGame({ folder, page: 'still.html' }, false);
  const browser = await launchChromium(findBrowser(undefined), host.fence);
  const launch = async () => ({ open: browser.open, close: async () => undefined });

  /** Plays the typed actions, and explores nothing. */
  const check = (name: string, actions: string = ''): Promise<CheckResult> => {
    const url = new URL(`${name}.html`, host.url).href;
    const options = {
      target: url,
      input: { ...NO_INPUT, events: parseActions(actions) },
      probes: [],
      ignore: [],
      allowNetwork: false,
      explore: false,
      pictures: false,
      timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    };
    return checkGame({ url }, options, { launch, onProgress: () => undefined });
  };
  return { check, close: () => browser.close().finally(host.close) };
}

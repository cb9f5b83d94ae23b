import { InputError } from '../common/input-error.ts';
import type { Devtools } from './browser.ts';
import { intercept, type Rewriter } from './intercept.ts';
import type { PagePlan } from './plan.ts';

/** What goes into a game's page before any of the game's own code. */
export interface Visit {
  /** The text of a page script that calls `hostPage`. */
  script: string;
  plan: PagePlan;
  rewriter?: Rewriter | undefined;
}

/** Opens the game with its time replaced, and waits until it has loaded. */
export async function visit(
  devtools: Devtools,
  url: string,
  { script, plan, rewriter }: Visit,
): Promise<void> {
  await Promise.all([
    devtools.send('Page.enable'),
    devtools.send('Runtime.enable'),
    devtools.send('Network.enable'),
    devtools.send('Animation.enable'),
    // In a check, the page script moves CSS animations on by itself.
    devtools.send('Animation.setPlaybackRate', { playbackRate: plan.mode === 'play' ? 1 : 0 }),
    // Probes and string timers are compiled in the page.
    devtools.send('Page.setBypassCSP', { enabled: true }),
    devtools.send('Page.addScriptToEvaluateOnNewDocument', {
      source: `{ const PLAN = ${JSON.stringify(plan)};\n${script} }`,
    }),
    rewriter && intercept(devtools, rewriter),
  ]);
  // The page script answers the game's dialogs, but not those of other origins, or on leaving.
  devtools.on('Page.javascriptDialogOpening', () => {
    devtools.send('Page.handleJavaScriptDialog', { accept: true }).catch(() => undefined);
  });
  const loaded = new Promise((resolve) => devtools.on('Page.loadEventFired', resolve));
  let status = 0;
  devtools.on('Network.responseReceived', ({ response }) => {
    status ||= response.status;
  });
  const { errorText } = await devtools.send('Page.navigate', { url });
  if (errorText)
    throw new InputError(`Could not open ${url} (${errorText}). Is its server running?`);
  await loaded;
  if (status >= 400) throw new InputError(`Could not open ${url}: the server answered ${status}.`);
}
